# Every field of a format 1 scenario. Never edit this file.
format: 1
title: {en: Frozen, fr: Figé}
author: The workbench
date: 2026-12-25
briefing: Every field, once.
special_rules: None.
roster: roster.yaml
initiative: italy
round_limit: 12
at_limit: points
stagger: columns
tiles:
  010: {at: [0, 0], terrain: sand, name: Camp}
  no: {at: [0, 1], label: 12A}
  Défilé: {at: [1, 0], cover: 2, low_cover: 1, low_cover_from: same-tile, vehicles: tracked}
  1e3: {at: [2, 0], terrain: sand}
  1.10: {at: [-1, 0], terrain: sand}
structures:
  depot: {tile: Défilé, name: Depot, defence: 7, points: 2}
  mast: {tile: 1e3, defence: 8}
objectives: {no: 1}
exits:
  - {tile: 1.10, side: lrdg, units: [guide, truck]}
  - {tile: 010, side: lrdg, units: all, opens: {demolish: [depot]}}
sides:
  lrdg:
    name: Patrol
    deck: {chief: 1, guide: 2, sapper: 2, fog: 2}
    supply: {guide: 2, sapper: 2, fog: 4}
    units:
      sapper: {tile: 010, name: Old hand, enters: on-play, scouted: false}
    vehicles:
      truck: {tile: 010, name: Old crate, enters: 2, damage: 1, scouted: false, crew: {wheel: guide}}
    scouted: [010]
    victory:
      - {points: 2, escape: [sapper]}
      - {demolish: {count: 1, of: [depot, mast]}, eliminate: 2}
      - occupy: {tile: 1e3, count: 2, of: [guide, sapper, truck]}
  italy:
    deck: {plane: 1, guard: 2, gunner: 2, fog: 2}
    supply: {fog: 3}
    units:
      guard: 1e3
      gunner: {tile: 1e3, enters: 2, suppressed: true}
    scouted: [Défilé, no]
    controlled: [1e3]
    victory:
      - {casualties: 6, survive: 5}
      - deny: true
