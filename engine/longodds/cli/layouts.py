"""The keys of each command's reply that the terminal shows. `readable` explains how they read."""

# A command that every betting game has goes by its own name alone.
_LAYOUTS = {
    "scc play": "seed strategy transcript score coach notes",
    "scc match": "seed legs players winners pot payments announcement refused",
    "scc odds": "strategy method reason seed trials qualify mean scores notes",
    "scc shortfall": "strategy method reason mean best_mean shortfall positions notes",
    "scc advise": "aim roles holds assumes",
    "scc seats": "method shares assumes",
    "scc card": "usual instructions",
    "play": "spins={round}s:{log} seed system ending final",
    "roulette table": (
        "spins:spin,pocket,colour,bets,wagered,result,change,stake,net,detail seed stake bets "
        "limits edge profit refused"
    ),
    "luck": "system final method seed trials worse equal better",
    "roulette table-luck": (
        "seed counted wagered net mean_loss in_prison method trials worse equal better"
    ),
    "odds": (
        "about system method reason seed trials unresolved goal median_final ahead broke short "
        "mean_final mean_{round}s mean_wagered mean_loss edge_times_wagered mean_highest endings "
        "cycle"
    ),
    "compare": (
        "systems:system,method,goal,ahead,broke,short,mean_final,mean_wagered,edge best_for_goal "
        "level_for_goal"
    ),
    "bankroll": "systems:system,method,stake_needed,reason",
    "best": "about method reason start goal chance ceiling first",
    "handicaps": "limit time",
    "roulette coach": "method chance first with_chips given_up",
    "diagram": "system reason states:name,bet,moves",
    "roulette plan": "name about wheels stages:total,profit,edge python",
    "roulette gallery": "plans:key,about",
    "roulette replay": (
        "spins_read read_from wheel notes skipped chi_square p_value verdict sensitivity "
        "systems:system,spins,final,highest,wagered,ending"
    ),
    "bets describe": "about results",
    "streaks run": (
        "method chance from_next_trial players some_player mean_wait median_longest longest"
    ),
    "streaks count": (
        "method hits at_most exactly at_least mean players some_player among some_number"
    ),
    "streaks cover": "method all_seen some_unseen one_unseen any_repeat mean_distinct mean_wait",
    "lotto draw": (
        "game notices seed earlier:balls,extra balls extra later_rounds picks "
        "tiers:name,chance,wins,won lines spent won unknown_wins net"
    ),
    "lotto odds": "game notices method seed trials tiers any_prize any_match mean_matches",
    "lotto pattern": "game method consecutive repeat neighbours odd draw traits about",
    "lotto worth": (
        "game notices tiers:name,chance,prize,returns steps any_prize any_match summary leaves_out"
    ),
    "lotto lifetime": "game notices seed lines summary tiers",
    "lotto jackpot": "game notices seed hit lines years mean_lines summary",
    "lotto check": (
        "game tickets draws notes notices wrong winners:line,label,balls,extra,tier,times tiers "
        "spent won unknown_prizes members summary"
    ),
    "lotto lines": (
        "game method trials seed lines numbers wrong any_prize guarantee best random apart about"
    ),
    "lotto wheel": "game numbers match if_drawn size lower_bound cost condition tickets",
    "lotto history": (
        "skipped game read_from notes draws older drums:name,draws,chi_square,degrees,p_value "
        "verdict"
    ),
    "lotto entrants": "people entries sources notes fingerprint",
    "lotto raffle": (
        "people entries sources notes fingerprint basis seed key "
        "picks:pick,prize,name,entry,status verify"
    ),
    "lotto raffle-odds": "method winners any_prize mean_wins cost mean_return mean_loss notes",
    "lotto verify": "sources checks basis picks:pick,prize,name,entry,status notes verified",
}
# A log has roulette's keys, which other games show under other titles.
_BETS_LOG = "spin=round,pocket=outcome,bets,result,net,stake"


def layout_of(command: str) -> str:
    # A simulation has the same figures as the exact odds.
    game, name = command.replace("simulate", "odds").split()
    layout = _LAYOUTS.get(f"{game} {name}") or _LAYOUTS[name]
    if game == "bets":
        return layout.format(round="round", log=_BETS_LOG)
    return layout.format(round="spin", log="")
