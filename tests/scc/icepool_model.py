"""The basic and simple strategies, written for icepool with none of the engine's code."""

import icepool


def scores(keep_from, dice=5, throws=3):
    """The score's distribution when, with all three roles, cargo of `keep_from` or more is kept."""

    def after(state, faces):
        roles, kept, _ = state
        loose = list(faces)
        while roles < 3 and 6 - roles in loose:
            loose.remove(6 - roles)
            roles += 1
        if roles < 3:
            return roles, (), 0
        more = tuple(face for face in loose if face >= keep_from)
        return roles, tuple(sorted(kept + more)), sum(kept) + sum(loose)

    def throw(state):
        count = dice - state[0] - len(state[1])
        if not count:
            return state
        return icepool.d6.pool(count).expand().map(lambda faces: after(state, faces), star=False)

    turn = icepool.Die([(0, (), 0)]).map(throw, repeat=throws, star=False)
    return turn.map(lambda state: state[2], star=False)
