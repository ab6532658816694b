from longodds.scc import ShipCaptainCrew


class EarlySixes(ShipCaptainCrew):
    """Keep every 6, even before the crew is aboard. Is greed good?"""

    def evaluate(self) -> None:
        if self.cargo_rule != "single":  # No other rule lets you hold cargo early.
            return
        for i in self.cargo_dice():
            if self.dice[i] == 6:
                self.dont_roll_die(i)
