"""How much each site and counter matters to the two sides' goals."""

from mypy_extensions import i64

from workbench.bots.compiled import style
from workbench.bots.compiled.forecast import Forecast
from workbench.bots.compiled.troops import Troops
from workbench.engine import codes as c


def weigh(forecast: Forecast) -> i64:
    """Note on sites and pieces how much a side's projects need them. Returns how much they need casualties."""
    casualties_wanted: i64 = 0
    for site in forecast.sites:
        site.value = 0
    for project in forecast.projects:
        weight = project.weight
        for site in project.sites:
            site.value = max(site.value, weight)
        for site in project.held:
            site.value = max(site.value, weight)
        for site in project.other_sites:
            site.value = max(site.value, weight * 2 // 3)
        if project.counts_points:
            for site in forecast.sites:
                if site.tile.controller == forecast.side.index and site.verb == c.CONTROL and site.points():
                    site.value = max(site.value, weight)
        for target in project.prey:
            target.hunted = max(target.hunted, weight)
        for target in project.other_prey:
            target.hunted = max(target.hunted, weight // 2)
        for errand in project.errands:
            stake = 2 * weight if errand.sole else weight
            errand.agent.stake = max(errand.agent.stake, stake)
            ride = errand.ride
            if ride is not None:
                ride.stake = max(ride.stake, 2 * stake)
        for agent in project.bearers:
            agent.stake = max(agent.stake, 2 * weight)
        if project.needs_casualties:
            casualties_wanted = max(casualties_wanted, weight)
        if project.shooting:
            for agent in forecast.troops.soldiers:
                agent.stake = max(agent.stake, weight * min(3, agent.dice) // 4)
    return casualties_wanted


def set_bounties(troops: Troops, casualties_wanted: i64, threat: i64) -> None:
    for agent in troops.soldiers:
        bounty = style.HIT + style.HIT_PER_DIE * agent.dice if agent.able else i64(style.HIT // 2)
        bounty = bounty * (100 + threat) // 200 + casualties_wanted * style.CASUALTY // 100
        if agent.hunted:
            bounty += agent.hunted * (style.KILL + style.FOCUS // agent.hits) // 100
        if agent.stake:
            bounty += agent.stake * threat * style.HINDER // (10_000 * (agent.hits + 1))
        agent.bounty = bounty
    for rig in troops.rigs:
        cheapest: i64 = 0
        stake = rig.stake
        for seat in rig.vehicle.seats:
            soldier = seat.soldier
            if soldier is not None:
                agent = troops.agents[soldier.piece]
                cheapest = agent.bounty if cheapest == 0 else min(cheapest, agent.bounty)
                stake += (agent.stake + agent.hunted) // 2
        rig.bounty = cheapest + style.DAMAGE * ((100 if cheapest else 20) + stake) // 100
        rig.bounty += rig.hunted * (style.KILL + style.FOCUS // max(1, rig.hits)) // 100
