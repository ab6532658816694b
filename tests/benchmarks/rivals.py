"""The plain ways to get the default 1-3-2-6 session's numbers. They share no code with the engine."""

from collections import defaultdict
from random import Random
from time import perf_counter

BETS = (1, 3, 2, 6)

JAVASCRIPT_LOOP = """(sessions) => {
  const bets = [1, 3, 2, 6];
  const [finals, durations, peaks] = [0, 0, 0].map(() => new Int32Array(sessions));
  const began = performance.now();
  for (let session = 0; session < sessions; session++) {
    let stake = 100, peak = 100, step = 0, spins = 0;
    while (spins < 250 && bets[step] <= stake) {
      spins++;
      if (Math.random() < 18 / 38) {
        stake += bets[step];
        step = (step + 1) % 4;
        if (stake > peak) peak = stake;
      } else {
        stake -= bets[step];
        step = 0;
      }
    }
    finals[session] = stake;
    durations[session] = spins;
    peaks[session] = peak;
  }
  const seconds = (performance.now() - began) / 1000;
  return durations.reduce((sum, spins) => sum + spins, 0) / seconds;
}"""


class PlainBet:
    def __init__(self, amount, odds):
        self.amount, self.odds = amount, odds

    def winnings(self):
        return self.amount * self.odds


def python_loop_spins(sessions):
    """Spins a second, with one object for each bet."""
    chance, results, began = Random(1), [], perf_counter()
    for _ in range(sessions):
        stake = peak = 100
        step = spins = 0
        while spins < 250 and BETS[step] <= stake:
            bet = PlainBet(BETS[step], 1)
            spins += 1
            if chance.randrange(38) < 18:
                stake, step = stake + bet.winnings(), (step + 1) % 4
                peak = max(peak, stake)
            else:
                stake, step = stake - bet.amount, 0
        results.append((stake, spins, peak))
    return sum(spins for _, spins, _ in results) / (perf_counter() - began)


def dictionary_solver():
    """The distribution of the final stake, the mean spins and the mean wagered."""
    states, finals, spins, wagered = {(0, 100): 1.0}, defaultdict(float), 0.0, 0.0
    for _ in range(250):
        following = defaultdict(float)
        for (step, stake), chance in states.items():
            bet = BETS[step]
            if bet > stake:
                finals[stake] += chance
                continue
            spins += chance
            wagered += chance * bet
            following[(step + 1) % 4, stake + bet] += chance * 18 / 38
            following[0, stake - bet] += chance * 20 / 38
        states = following
    for (_, stake), chance in states.items():
        finals[stake] += chance
    return finals, spins, wagered


def backward_induction(stake=100, goal=200, spins=250):
    """Best play's chance, by trying every useful bet at every stake until nothing changes."""
    kinds = [(numbers / 38, 36 // numbers - 1) for numbers in (1, 2, 3, 4, 5, 6, 12, 18)]
    worths = [0.0] * goal + [1.0]
    for _ in range(spins):
        earlier = worths.copy()
        for money in range(1, goal):
            worths[money] = max(
                chance * earlier[min(goal, money + bet * odds)]
                + (1 - chance) * earlier[money - bet]
                for chance, odds in kinds
                for bet in range(1, min(money, -((money - goal) // odds)) + 1)
            )
        if max(now - before for now, before in zip(worths, earlier, strict=True)) < 1e-14:
            break
    return worths[stake]
