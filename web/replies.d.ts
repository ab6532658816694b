// The engine's replies, as far as the page reads them.

type Figure = { value: number; fraction?: string; low?: number; high?: number; sd?: number };
type Method = "exact" | "bounded" | "estimated";
type Solved = {
  method: Method;
  reason?: string;
  trials?: number;
  seed?: number;
  unresolved?: number;
};
type Problem = {
  field: string;
  message: string;
  choices?: Record<string, string>;
  file?: string;
  line?: number;
  trace?: { line: number; function: string }[];
};
type Skip = { line: number; text: string; reason: string };
type Reading = { read_from: string; notes: string[]; skipped: Skip[]; skipped_count: number };

type Turn = {
  throws: { thrown: number[] }[];
  dice: number[];
  held: boolean[];
  roles: (string | null)[];
  needs: string[];
  score: number;
  throws_left: number;
  over: boolean;
  by_hand: boolean;
};
type Aim = "mean" | "need" | "win";
type Hold = { keep: number[]; throw: number; worth: Figure; held?: boolean[] };
type Advice = { aim: Aim; holds: Hold[]; assumes: string };
type Decision = { faces: number[]; kept: number[]; best: number[]; throws_left: number };
type Coaching = Advice & { review: (Decision & { cost: Figure })[] };
type DiceGame = { seed: number; refused: string | null; coach?: Coaching };
type DiceOdds = Solved & {
  strategy: string;
  qualify: Figure;
  mean: Figure;
  scores: Record<string, Figure>;
};

type Spin = {
  spin: number;
  pocket: string;
  colour: string;
  bets: string;
  result: string;
  change: number;
  stake: number;
};
type PlacedBet = { amount: number; on: string; key: string };
type Bar = { above: number; up_to: number; chance: Figure };
type Summary = Solved &
  Record<
    "ahead" | "broke" | "edge_times_wagered" | `mean_${"final" | "spins" | "wagered" | "loss"}`,
    Figure
  > & {
    system: string;
    start: number;
    edge: number;
    endings: Record<string, Figure>;
    mean_highest?: Figure;
  };

type Draw = { balls: number[]; extra: number[] };
type Format = {
  label: string;
  balls: number;
  drawn: number;
  extra: string | null;
  currency: string;
  price: number | null;
};
type Lottery = { format: Format; game: string; notices: string[] };
type Tier = { name: string; chance: Figure };
type LottoOdds = Lottery & Solved & { tiers: Tier[]; any_prize: Figure; mean_matches?: Figure };
type HistoryReading = Reading & {
  draws: number;
  older: number;
  first_draws: (Draw & { line: number; date: string })[];
};
type Entries = { entries: number; fingerprint: string; notes: string[] };
type RafflePick = {
  pick: number;
  place: number | null;
  prize: string;
  name: string;
  entry: number;
  status: string;
  digest: string;
};

interface Replies {
  "scc play": Turn & DiceGame & { scores: number[]; transcript: string[] };
  "scc match": DiceGame & {
    players: { name: string; bot: boolean; wins: number }[];
    legs: {
      round: number;
      replay: boolean;
      order: number[];
      scores: number[];
      leaders: number[];
    }[];
    turn: Turn & { player: number };
    up: number | null;
    to_beat: number | null;
    throws_allowed: number;
    winners: string[];
  };
  "scc odds": DiceOdds;
  "scc simulate": DiceOdds;
  "scc shortfall": DiceOdds & {
    best_mean: Figure;
    shortfall: Figure;
    positions: (Decision & { chance: number; cost: number; loss: number })[];
  };
  "scc advise": Advice & Solved & { roles: string[] };
  "scc seats": { shares: Figure[]; assumes: string };
  "scc card": {
    rows: (Record<"aim" | "no_ship" | "ship" | "captain" | "crew", string> & {
      throws_left: number;
      from_start: Figure;
    })[];
  };

  "roulette play": {
    start: number;
    spins: Spin[];
    final: number;
    next_bets: PlacedBet[];
    in_prison: boolean;
    ending: string | null;
    states: { name: string; bet: number; current: boolean }[];
  };
  "roulette table": Partial<Record<"edge" | "profit" | "mean_loss", Figure>> & {
    start: number;
    spins: Spin[];
    stake: number;
    bets: PlacedBet[];
    total: number;
    in_prison: boolean;
    refused: string | null;
  };
  "roulette odds": Summary & {
    bar: number;
    finals: Bar[];
    percentiles: number[];
    bands: { spin: number; stakes: number[] }[];
    samples: number[][][];
    cycle: { results: string[]; change: number; chance: Figure }[];
  };
  "roulette simulate": Summary & Record<"finals" | "durations" | "highest", Bar[]>;
  "roulette compare": {
    systems: (Summary & {
      goal?: Figure;
      race: { stakes: number[][]; final: number; ending: string };
    })[];
    best_for_goal?: string;
  };
  "roulette bankroll": {
    systems: { system: string; method?: Method; stake_needed?: Figure; reason?: string }[];
  };
  "roulette diagram": {
    reason?: string;
    states: {
      name: string;
      bet: number;
      ending: string | null;
      moves: { on: string; to: number | null }[];
    }[];
  };
  "roulette replay": Reading & {
    spins_read: number;
    first_spins: string[];
    double_zeros: number;
    wheel: string;
    start: number;
    systems: (Record<"spins" | "final" | "highest" | "wagered" | "left_in_prison", number> & {
      system: string;
      ending: string;
      stakes: number[][];
      log: Spin[];
    })[];
  };

  "lotto draw": Lottery & Draw & { seed: number; order: number[]; earlier: Draw[]; picks: Draw[] };
  "lotto odds": LottoOdds;
  "lotto simulate": LottoOdds & {
    ticket: Draw;
    counts: Record<string, number>;
    expected_count: number;
  };
  "lotto worth": Lottery &
    Solved & {
      tiers: (Tier & { prize: number | null; adds: number })[];
      mean_return: Figure;
      leaves_out: string;
      price?: number;
      mean_loss?: Figure;
      break_even?: Figure;
    };
  "lotto lifetime": Lottery &
    Solved &
    Record<"lines" | "spent" | "won", number> & {
      mean_won: Figure;
      years: Record<"year" | "spent" | "won", number>[];
      tiers: { name: string; ever: Figure; wins: number }[];
    };
  "lotto jackpot": Lottery &
    Record<"seed" | "lines" | "years" | "spent" | "won", number> & {
      hit: boolean;
      mean_lines: Figure;
    };
  "lotto check": Partial<HistoryReading> & {
    tickets: number;
    draws: number;
    wrong: Skip[];
    wrong_count: number;
    tiers: { name: string; wins: number }[];
    winners: (Draw & {
      line: number;
      label: string;
      wins: { tier: string; date: string; line: number; matched: Draw }[];
    })[];
  };
  "lotto history": Lottery &
    HistoryReading &
    Record<"chi_square" | "degrees" | "p_value" | "expected", number> & {
      verdict: string;
      band: number[];
      outside_band: number[];
      counts: Record<string, number>;
    };
  "lotto entrants": Entries & { entrants: string[] };
  "lotto raffle": Entries & {
    basis: string;
    key: string;
    picks: RafflePick[];
    winners: string[];
    record: object;
  };
  "lotto verify": {
    verified: boolean;
    checks: { check: string; passed: boolean }[];
    basis: string;
    entries: number;
    one_each: boolean;
    picks: RafflePick[];
  };
}

type GivenFile = string | { name: string; text: string } | { name: string; base64: string };

interface Requests {
  "scc play": {
    strategy?: string | number[] | null;
    strategy_file?: GivenFile | GivenFile[] | null;
    dice?: number | string | null;
    throws?: number | string | null;
    cargo?: string | null;
    seed?: number | string | null;
    moves?: string | number[] | null;
    coach?: boolean | string | null;
    need?: number | string | null;
  };
  "scc match": {
    player?: string | number[] | (string | number[])[] | null;
    strategy_file?: GivenFile | GivenFile[] | null;
    rounds?: number | string | null;
    tie?: string | null;
    throws?: number | string | null;
    cargo?: string | null;
    cap?: boolean | string | null;
    seed?: number | string | null;
    moves?: string | number[] | null;
    coach?: boolean | string | null;
  };
  "scc odds": {
    strategy?: string | number[] | null;
    strategy_file?: GivenFile | GivenFile[] | null;
    dice?: number | string | null;
    throws?: number | string | null;
    cargo?: string | null;
    turns?: number | string | null;
    seed?: number | string | null;
  };
  "scc simulate": {
    strategy?: string | number[] | null;
    strategy_file?: GivenFile | GivenFile[] | null;
    dice?: number | string | null;
    throws?: number | string | null;
    cargo?: string | null;
    turns?: number | string | null;
    seed?: number | string | null;
  };
  "scc shortfall": {
    strategy?: string | number[] | null;
    strategy_file?: GivenFile | GivenFile[] | null;
    dice?: number | string | null;
    throws?: number | string | null;
    cargo?: string | null;
    seed?: number | string | null;
  };
  "scc advise": {
    roll?: string | number[] | null;
    held?: string | number[] | null;
    roles?: number | string | null;
    throws_left?: number | string | null;
    need?: number | string | null;
    to_beat?: number | string | null;
    tied?: number | string | null;
    after?: number | string | null;
    throws?: number | string | null;
    cargo?: string | null;
    cap?: boolean | string | null;
  };
  "scc seats": {
    players?: number | string | null;
    throws?: number | string | null;
    cargo?: string | null;
    cap?: boolean | string | null;
  };
  "scc card": { throws?: number | string | null; cargo?: string | null };
  "roulette play": {
    system?: string | number[] | null;
    wheel?: string | null;
    spins?: number | string | null;
    strategy_file?: GivenFile | GivenFile[] | null;
    stake?: number | string | null;
    minimum?: number | string | null;
    limit?: number | string | null;
    zero_rule?: string | null;
    bet?: string | number[] | null;
    unit?: number | string | null;
    goal?: number | string | null;
    floor?: number | string | null;
    over_limit?: string | null;
    short?: string | null;
    after_win?: string | null;
    line?: string | number[] | null;
    empty_line?: string | null;
    steps?: string | number[] | null;
    advance_on?: string | null;
    otherwise?: string | null;
    after_last?: string | null;
    seed?: number | string | null;
    played?: number | string | null;
  };
  "roulette table": {
    wheel?: string | null;
    stake?: number | string | null;
    minimum?: number | string | null;
    limit?: number | string | null;
    zero_rule?: string | null;
    seed?: number | string | null;
    moves?: string | number[] | null;
  };
  "roulette odds": {
    system?: string | number[] | null;
    wheel?: string | null;
    spins?: number | string | null;
    strategy_file?: GivenFile | GivenFile[] | null;
    stake?: number | string | null;
    minimum?: number | string | null;
    limit?: number | string | null;
    zero_rule?: string | null;
    bet?: string | number[] | null;
    unit?: number | string | null;
    goal?: number | string | null;
    floor?: number | string | null;
    over_limit?: string | null;
    short?: string | null;
    after_win?: string | null;
    line?: string | number[] | null;
    empty_line?: string | null;
    steps?: string | number[] | null;
    advance_on?: string | null;
    otherwise?: string | null;
    after_last?: string | null;
    sessions?: number | string | null;
    seed?: number | string | null;
    bar?: number | string | null;
  };
  "roulette simulate": {
    system?: string | number[] | null;
    wheel?: string | null;
    spins?: number | string | null;
    strategy_file?: GivenFile | GivenFile[] | null;
    stake?: number | string | null;
    minimum?: number | string | null;
    limit?: number | string | null;
    zero_rule?: string | null;
    bet?: string | number[] | null;
    unit?: number | string | null;
    goal?: number | string | null;
    floor?: number | string | null;
    over_limit?: string | null;
    short?: string | null;
    after_win?: string | null;
    line?: string | number[] | null;
    empty_line?: string | null;
    steps?: string | number[] | null;
    advance_on?: string | null;
    otherwise?: string | null;
    after_last?: string | null;
    sessions?: number | string | null;
    seed?: number | string | null;
    bar?: number | string | null;
  };
  "roulette compare": {
    system?: string | number[] | (string | number[])[] | null;
    wheel?: string | null;
    spins?: number | string | null;
    strategy_file?: GivenFile | GivenFile[] | null;
    stake?: number | string | null;
    minimum?: number | string | null;
    limit?: number | string | null;
    zero_rule?: string | null;
    bet?: string | number[] | null;
    unit?: number | string | null;
    goal?: number | string | null;
    floor?: number | string | null;
    over_limit?: string | null;
    short?: string | null;
    after_win?: string | null;
    line?: string | number[] | null;
    empty_line?: string | null;
    steps?: string | number[] | null;
    advance_on?: string | null;
    otherwise?: string | null;
    after_last?: string | null;
    seed?: number | string | null;
  };
  "roulette bankroll": {
    system?: string | number[] | (string | number[])[] | null;
    wheel?: string | null;
    spins?: number | string | null;
    strategy_file?: GivenFile | GivenFile[] | null;
    stake?: number | string | null;
    minimum?: number | string | null;
    limit?: number | string | null;
    zero_rule?: string | null;
    bet?: string | number[] | null;
    unit?: number | string | null;
    goal?: number | string | null;
    floor?: number | string | null;
    over_limit?: string | null;
    short?: string | null;
    after_win?: string | null;
    line?: string | number[] | null;
    empty_line?: string | null;
    steps?: string | number[] | null;
    advance_on?: string | null;
    otherwise?: string | null;
    after_last?: string | null;
    seed?: number | string | null;
    risk?: number | string | null;
  };
  "roulette diagram": {
    system?: string | number[] | null;
    wheel?: string | null;
    spins?: number | string | null;
    strategy_file?: GivenFile | GivenFile[] | null;
    stake?: number | string | null;
    minimum?: number | string | null;
    limit?: number | string | null;
    zero_rule?: string | null;
    bet?: string | number[] | null;
    unit?: number | string | null;
    goal?: number | string | null;
    floor?: number | string | null;
    over_limit?: string | null;
    short?: string | null;
    after_win?: string | null;
    line?: string | number[] | null;
    empty_line?: string | null;
    steps?: string | number[] | null;
    advance_on?: string | null;
    otherwise?: string | null;
    after_last?: string | null;
  };
  "roulette replay": {
    file?: GivenFile | null;
    column?: string | number[] | null;
    newest_first?: boolean | string | null;
    system?: string | number[] | (string | number[])[] | null;
    wheel?: string | null;
    spins?: number | string | null;
    strategy_file?: GivenFile | GivenFile[] | null;
    stake?: number | string | null;
    minimum?: number | string | null;
    limit?: number | string | null;
    zero_rule?: string | null;
    bet?: string | number[] | null;
    unit?: number | string | null;
    goal?: number | string | null;
    floor?: number | string | null;
    over_limit?: string | null;
    short?: string | null;
    after_win?: string | null;
    line?: string | number[] | null;
    empty_line?: string | null;
    steps?: string | number[] | null;
    advance_on?: string | null;
    otherwise?: string | null;
    after_last?: string | null;
    seed?: number | string | null;
  };
  "lotto draw": {
    game?: string | null;
    balls?: number | string | null;
    drawn?: number | string | null;
    extra?: string | null;
    extra_balls?: number | string | null;
    extra_drawn?: number | string | null;
    with_replacement?: boolean | string | null;
    seed?: number | string | null;
    draws?: number | string | null;
    picks?: number | string | null;
  };
  "lotto odds": {
    game?: string | null;
    balls?: number | string | null;
    drawn?: number | string | null;
    extra?: string | null;
    extra_balls?: number | string | null;
    extra_drawn?: number | string | null;
    with_replacement?: boolean | string | null;
    draws?: number | string | null;
    seed?: number | string | null;
  };
  "lotto simulate": {
    game?: string | null;
    balls?: number | string | null;
    drawn?: number | string | null;
    extra?: string | null;
    extra_balls?: number | string | null;
    extra_drawn?: number | string | null;
    with_replacement?: boolean | string | null;
    draws?: number | string | null;
    seed?: number | string | null;
  };
  "lotto worth": {
    game?: string | null;
    balls?: number | string | null;
    drawn?: number | string | null;
    extra?: string | null;
    extra_balls?: number | string | null;
    extra_drawn?: number | string | null;
    price?: number | string | null;
    jackpot?: number | string | null;
    prize?: string | number[] | (string | number[])[] | null;
  };
  "lotto lifetime": {
    game?: string | null;
    balls?: number | string | null;
    drawn?: number | string | null;
    extra?: string | null;
    extra_balls?: number | string | null;
    extra_drawn?: number | string | null;
    price?: number | string | null;
    jackpot?: number | string | null;
    prize?: string | number[] | (string | number[])[] | null;
    lines?: number | string | null;
    years?: number | string | null;
    seed?: number | string | null;
  };
  "lotto jackpot": {
    game?: string | null;
    balls?: number | string | null;
    drawn?: number | string | null;
    extra?: string | null;
    extra_balls?: number | string | null;
    extra_drawn?: number | string | null;
    price?: number | string | null;
    jackpot?: number | string | null;
    prize?: string | number[] | (string | number[])[] | null;
    lines?: number | string | null;
    seed?: number | string | null;
  };
  "lotto check": {
    tickets?: GivenFile | null;
    draw?: string | number[] | null;
    history?: GivenFile | null;
    game?: string | null;
    balls?: number | string | null;
    drawn?: number | string | null;
    extra?: string | null;
    extra_balls?: number | string | null;
    extra_drawn?: number | string | null;
    columns?: string | number[] | null;
    date_column?: number | string | null;
    date_order?: string | null;
  };
  "lotto history": {
    file?: GivenFile | null;
    game?: string | null;
    balls?: number | string | null;
    drawn?: number | string | null;
    extra?: string | null;
    extra_balls?: number | string | null;
    extra_drawn?: number | string | null;
    columns?: string | number[] | null;
    date_column?: number | string | null;
    date_order?: string | null;
  };
  "lotto entrants": {
    file?: GivenFile | null;
    tickets?: string | number[] | null;
    unsold?: string | number[] | null;
  };
  "lotto raffle": {
    file?: GivenFile | null;
    tickets?: string | number[] | null;
    unsold?: string | number[] | null;
    source?: string | number[] | (string | number[])[] | null;
    seed?: number | string | null;
    winners?: number | string | null;
    prize?: string | number[] | (string | number[])[] | null;
    one_each?: boolean | string | null;
    absent?: number | string | (number | string)[] | null;
  };
  "lotto verify": {
    file?: GivenFile | null;
    fingerprint?: string | number[] | null;
    source?: string | number[] | (string | number[])[] | null;
  };
}
