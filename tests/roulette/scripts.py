"""Sessions over spins written as a story: W wins a bet on black, L loses it, 0 is a zero."""

from random import Random

from longodds.roulette.session import Session, SessionSetup

POCKETS = {"W": "2", "L": "1", "0": "0"}


def session_after(system, story, settings=None, **terms):
    """The session after these spins or as many as it lasts, and the amount bet on each."""
    setup = SessionSetup(system, **{"stake": 1_000, **(settings or {}), **terms})
    session, amounts = Session(setup, setup.table(), Random(1)), []
    for spin in story:
        if session.going:
            amounts.append(
                session.spin(session.table.wheel.get_bin(POCKETS.get(spin, spin))).wagered // 2
            )
    return session, amounts


def bets(system, story, settings=None, **terms):
    return session_after(system, story, settings, **terms)[1]
