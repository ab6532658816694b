from longodds.scc import ShipCaptainCrew


class KeepFours(ShipCaptainCrew):
    """With ship, captain and crew aboard, keep cargo of 4 or more."""

    def evaluate(self) -> None:
        if self.still_need_ship_captain_or_crew():
            return
        for i in self.cargo_dice():
            if self.dice[i] >= 4:
                self.dont_roll_die(i)
