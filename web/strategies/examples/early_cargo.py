from longodds.scc import ShipCaptainCrew


class EarlySixes(ShipCaptainCrew):
    """Keep every 6, even before the crew is aboard. Is greed good?"""

    def evaluate(self) -> None:
        for i, face in enumerate(self.dice):
            if face == 6:
                self.dont_roll_die(i)
