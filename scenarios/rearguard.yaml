# A defence against the clock: control, cover and suppression.
format: 1
title: {en: Rearguard, fr: Arrière-garde}
briefing:
  en: >-
    The patrol needs a day's start, and three men have stayed behind to buy it.


    LRDG: there is nothing to destroy and nowhere to go. Keep the pursuers pinned, take back what they seize, and hold
    until nightfall, at the end of round 12.


    Italy: open the way by controlling the pass and one other position, or all three positions around it; or break the
    rearguard by eliminating two of its men.
  fr: >-
    Il faut un jour d'avance à la patrouille, et trois hommes sont restés en arrière pour le lui donner.


    LRDG : rien à détruire, nulle part où aller. Clouez les poursuivants au sol, reprenez ce qu'ils vous prennent et
    tenez jusqu'à la nuit, à la fin de la manche 12.


    Italie : ouvrez le passage en contrôlant le col et une autre position, ou les trois positions qui l'entourent ; ou
    brisez l'arrière-garde en éliminant deux de ses hommes.
roster: north-africa
initiative: italy
round_limit: 12
tiles:
  cairn: {at: [1, 0], terrain: hill, name: Cairn}
  scree: {at: [2, 0], terrain: rocks, name: {en: Scree, fr: Éboulis}}
  spur: {at: [3, 0], terrain: hill, name: {en: Spur, fr: Éperon}}
  pass: {at: [0, 1], terrain: rocks, name: {en: Pass, fr: Col}}
  bend: {at: [1, 1], terrain: desert, name: {en: Hairpin, fr: Lacet}}
  slope: {at: [2, 1], terrain: desert, name: {en: Slope, fr: Pente}}
  road: {at: [3, 1], terrain: scrub, name: {en: Road, fr: Route}}
  fold: {at: [1, 2], terrain: scrub, name: {en: Sheepfold, fr: Bergerie}}
  spring: {at: [2, 2], terrain: oasis, name: {en: Spring, fr: Source}}
  wadi: {at: [3, 2], terrain: scrub, name: {en: Wadi, fr: Oued}}
objectives: {pass: 2, cairn: 1, fold: 1, spring: 1}
sides:
  lrdg:
    deck: {warrant-officer: 1, sergeant: 2, sniper: 1, machine-gunner: 1, fog: 4}
    supply: {sergeant: 1, sniper: 2, machine-gunner: 3, fog: 4}
    units: {sergeant: pass, sniper: cairn, machine-gunner: fold}
    controlled: [pass]
    victory:
      - survive: 12
  italy:
    deck: {platoon-sergeant: 1, squad-leader: 1, scout: 1, rifleman: 3, machine-gunner: 1, crewman: 2, fog: 2}
    supply: {scout: 3, rifleman: 1, machine-gunner: 3, crewman: 2, fog: 6}
    units: {scout: road, rifleman: road, machine-gunner: spur, crewman: wadi}
    victory:
      - points: 3
      - eliminate: 2
