# Test data: special rules, and how they must read. Spaces in French stand for non-breaking ones too.
twists:
  minefield:
    en:
      - 'Each time LRDG ends a counter''s move on flats or well, if "cleared" has not happened: attack that counter with 1 die, ignoring cover and range.'
      - 'In place of a usual action, LRDG may play one of its engineer cards whose soldier is on wadi, flats or well: roll a die. On 4 or more, note that "cleared" has happened. Once the roll succeeds, this does not happen again.'
      - 'While "cleared" has not happened, LRDG''s counters must stop on entering flats or well.'
    fr:
      - 'Chaque fois que le camp LRDG termine le déplacement d''un pion sur flats ou well, si l''événement « cleared » ne s''est pas produit : attaquez ce pion avec 1 dé, sans compter la couverture ni la portée.'
      - 'Au lieu d''une action habituelle, le camp LRDG peut jouer une de ses cartes engineer dont le combattant est sur wadi, flats ou well : lancez un dé. Sur 4 ou plus, notez que l''événement « cleared » s''est produit. Une fois le jet réussi, cela ne se reproduit plus.'
      - 'Tant que l''événement « cleared » ne s''est pas produit, les pions du camp LRDG doivent s''arrêter en entrant sur flats ou well.'
  sandstorm:
    en:
      - 'In rounds 4 to 7, cards of either side get Drive −1, have a range of at most 1 with Attack, Suppress and Antitank, and cannot use Strafe.'
    fr:
      - 'De la manche 4 à la manche 7, les cartes des deux camps reçoivent Conduire −1, ont une portée limitée à 1 pour Attaquer, Neutraliser et Antichar, et ne peuvent pas utiliser Mitrailler.'
  alarm:
    en:
      - 'The alarm track starts at 0, and never goes below 0.'
      - 'Each time LRDG uses Attack, Suppress, Antitank or Demolish (hit or miss): raise the alarm track by 2.'
      - 'Each time LRDG ends a counter''s move on wire, apron, gate or road: roll a die. On 6 or more, raise the alarm track by 1.'
      - 'As soon as the alarm track is at 2 or more: note that "awake" has happened. This happens only once.'
      - 'While "awake" has not happened, Italy''s cards cannot use Attack, Suppress, Strafe, Antitank, Control, Drive or Navigate.'
    fr:
      - 'La piste alarm commence à 0, et ne descend jamais sous 0.'
      - 'Chaque fois que le camp LRDG utilise Attaquer, Neutraliser, Antichar ou Démolir (avec ou sans succès) : montez la piste alarm de 2.'
      - 'Chaque fois que le camp LRDG termine le déplacement d''un pion sur wire, apron, gate ou road : lancez un dé. Sur 6 ou plus, montez la piste alarm de 1.'
      - 'Dès que la piste alarm est à 2 ou plus : notez que l''événement « awake » s''est produit. Cela ne se produit qu''une fois.'
      - 'Tant que l''événement « awake » ne s''est pas produit, les cartes du camp Italie ne peuvent pas utiliser Attaquer, Neutraliser, Mitrailler, Antichar, Contrôler, Conduire ni Naviguer.'
  relief:
    en:
      - 'As soon as LRDG has demolished at least 1 structure: Italy places its medium-tank on road, with its crew, and adds 3 driver cards and 3 crewman cards from the box to its discard. This happens only once.'
    fr:
      - 'Dès que le camp LRDG a démoli au moins 1 structure : le camp Italie place son pion medium-tank sur road, avec son équipage, et prend 3 cartes driver et 3 cartes crewman dans la boîte, à mettre dans sa défausse. Cela ne se produit qu''une fois.'
  prisoner:
    en:
      - 'In place of a usual action, LRDG may play any card whose soldier is on depot: LRDG places its sergeant on depot, and adds 3 sergeant cards from the box to its discard. This happens only once.'
    fr:
      - 'Au lieu d''une action habituelle, le camp LRDG peut jouer n''importe quelle carte dont le combattant est sur depot : le camp LRDG place son pion sergeant sur depot, et prend 3 cartes sergeant dans la boîte, à mettre dans sa défausse. Cela ne se produit qu''une fois.'
  documents:
    en:
      - 'The codebook token starts on radio. A soldier of LRDG who is on the same tile, on foot or aboard, may pick it up as his action. If he is eliminated, it stays on his tile; if he flees, it leaves with him.'
      - 'A soldier carrying codebook gets −1 defence against shots.'
    fr:
      - 'Le jeton codebook commence sur radio. Tout combattant du camp LRDG présent sur la même tuile, à pied ou à bord, peut le ramasser en guise d''action. S''il est éliminé, le jeton reste sur sa tuile ; s''il fuit, il l''emporte.'
      - 'Tout combattant qui porte le jeton codebook a −1 en défense contre les tirs.'
  stolen-truck:
    en:
      - 'When LRDG ends a counter''s move on apron: LRDG places its truck on apron. This happens only once.'
    fr:
      - 'Quand le camp LRDG termine le déplacement d''un pion sur apron : le camp LRDG place son pion truck sur apron. Cela ne se produit qu''une fois.'
  explosion:
    en:
      - 'As soon as LRDG has demolished fuel: attack each counter of either side on depot with 2 dice, ignoring cover and range; then suppress each counter of either side on road or apron. This happens only once.'
    fr:
      - 'Dès que le camp LRDG a démoli fuel : attaquez chaque pion des deux camps situé sur depot avec 2 dés, sans compter la couverture ni la portée ; puis neutralisez chaque pion des deux camps situé sur road ou apron. Cela ne se produit qu''une fois.'
  hold-the-well:
    en:
      - 'At the end of each round, if LRDG controls well: LRDG gains 1 objective point.'
      - 'At the end of each round, if Italy controls well: Italy gains 1 objective point.'
    fr:
      - 'À la fin de chaque manche, si le camp LRDG contrôle well : le camp LRDG gagne 1 point Objectif.'
      - 'À la fin de chaque manche, si le camp Italie contrôle well : le camp Italie gagne 1 point Objectif.'
  points-for-escapes:
    en:
      - 'Each time LRDG uses Flee: LRDG gains 1 objective point.'
    fr:
      - 'Chaque fois que le camp LRDG utilise Fuir : le camp LRDG gagne 1 point Objectif.'
  ambush:
    en:
      - 'At set-up, Italy chooses where rifleman starts: fort, radio or gate.'
      - 'When Italy plays machine-gunner to bring him on, it chooses his tile: ridge, knoll or palms.'
    fr:
      - 'À la mise en place, le camp Italie choisit où commence son pion rifleman : fort, radio ou gate.'
      - 'Quand le camp Italie joue sa carte machine-gunner pour faire entrer ce combattant, il choisit sa tuile : ridge, knoll ou palms.'
  scorched-earth:
    en:
      - 'Only Italy may use Demolish on pump.'
      - 'Counters of either side cannot enter knoll.'
    fr:
      - 'Seul le camp Italie peut utiliser Démolir sur pump.'
      - 'Les pions des deux camps ne peuvent pas entrer sur knoll.'
events:
  - rule: {when: round-start, do: [{fog: 2}]}
    en: 'At the start of round 1, before drawing: LRDG moves 2 Fog of War from its supply to its discard. This happens only once.'
    fr: 'Au début de la manche 1, avant de piocher : le camp LRDG passe 2 Brouillard de guerre de sa réserve à sa défausse. Cela ne se produit qu''une fois.'
  - rule: {when: round-start, repeat: true, roll: 7, side: italy, do: [{gain: {rifleman: 2, fog: 1}}]}
    en: 'At the start of each round, before drawing: roll a die. On 7 or more, Italy adds 2 Rifleman cards and 1 Fog of War card from the box to its discard.'
    fr: 'Au début de chaque manche, avant de piocher : lancez un dé. Sur 7 ou plus, le camp Italie prend 2 cartes Fusilier et 1 carte Brouillard de guerre dans la boîte, à mettre dans sa défausse.'
  - rule: {when: round-end, do: [{points: -2, side: italy}]}
    en: 'At the end of round 1: Italy loses 2 objective points. This happens only once.'
    fr: 'À la fin de la manche 1 : le camp Italie perd 2 points Objectif. Cela ne se produit qu''une fois.'
  - rule: {when: round-end, if: {carry: [map]}, do: [{track: {alarm: -1}}, {scout: [ford, gate]}]}
    en: 'At the end of each round, if LRDG carries Map: lower the Alarm track by 1; then LRDG scouts Ford and Gate, and takes no Fog of War. This happens only once.'
    fr: 'À la fin de chaque manche, si le camp LRDG porte Plan : baissez la piste Alerte de 1 ; puis le camp LRDG explore Gué et Porte, sans prendre de Brouillard de guerre. Cela ne se produit qu''une fois.'
  - rule: {do: [{suppress: all, side: italy}]}
    en: 'At the start of the game: suppress each of Italy''s counters. This happens only once.'
    fr: 'Au début de la partie : neutralisez chaque pion du camp Italie. Cela ne se produit qu''une fois.'
  - rule: {when: {enters: [wire]}, repeat: true, do: [{suppress: it}, {points: 1}]}
    en: 'Each time a side ends a counter''s move on Wire: suppress that counter; then that side gains 1 objective point.'
    fr: 'Chaque fois que l''un des camps termine le déplacement d''un pion sur Barbelés : neutralisez ce pion ; puis le camp concerné gagne 1 point Objectif.'
  - rule: {when: {enters: [wire, gate], units: [medium-tank]}, side: italy, do: [{attack: {dice: 3, target: it}}]}
    en: 'When Italy ends a move of Medium Tank on Wire or Gate: attack that counter with 3 dice, ignoring cover and range. This happens only once.'
    fr: 'Quand le camp Italie termine un déplacement de son pion Char Moyen sur Barbelés ou Porte : attaquez ce pion avec 3 dés, sans compter la couverture ni la portée. Cela ne se produit qu''une fois.'
  - rule: {when: {action: [control, pickup], units: [scout]}, if: {enemy: {points: 2}}, do: [{rally: it}]}
    en: 'When a side uses Control or Pick up with its Scout card, if that side''s enemy has at least 2 objective points: rally that card''s soldier (his vehicle, if he is aboard). This happens only once.'
    fr: 'Quand l''un des camps utilise Contrôler ou Ramasser avec sa carte Éclaireur, si le camp adverse a au moins 2 points Objectif : ralliez le combattant de cette carte (son véhicule, s''il est à bord). Cela ne se produit qu''une fois.'
  - rule: {when: {action: [strafe]}, side: italy, do: [{attack: {dice: 1, target: {tiles: [road]}}, side: lrdg}]}
    en: 'When Italy uses Strafe (hit or miss): attack each of LRDG''s counters on Road with 1 die, ignoring cover and range. This happens only once.'
    fr: 'Quand le camp Italie utilise Mitrailler (avec ou sans succès) : attaquez chaque pion du camp LRDG situé sur Route avec 1 dé, sans compter la couverture ni la portée. Cela ne se produit qu''une fois.'
  - rule: {when: {card: all}, repeat: true, do: [{rally: [scout]}]}
    en: 'In place of a usual action, a side may play any card but Fog of War: rally that side''s Scout. This can be done again.'
    fr: 'Au lieu d''une action habituelle, un camp peut jouer n''importe quelle carte (sauf Brouillard de guerre) : ralliez le pion Éclaireur du camp concerné. On peut le faire plusieurs fois.'
  - rule: {when: {card: [engineer, saboteur], tiles: [yard]}, side: lrdg, if: {round: 3}, do: [{suppress: [scout, rifleman], side: italy}]}
    en: 'In place of a usual action, LRDG may play one of its Engineer or Saboteur cards whose soldier is on Yard, if round 3 has begun: suppress each of Italy''s Scout and Rifleman. This happens only once.'
    fr: 'Au lieu d''une action habituelle, le camp LRDG peut jouer une de ses cartes Sapeur ou Saboteur dont le combattant est sur Cour, si la manche 3 a commencé : neutralisez chacun des pions Éclaireur et Fusilier du camp Italie. Cela ne se produit qu''une fois.'
  - rule: {when: round-end, repeat: true, side: italy, do: [{arrive: [sniper], side: lrdg}]}
    en: 'At the end of each round: LRDG places its Sniper on Knoll, and adds 2 Sniper cards from the box to its discard (unless that counter has arrived already).'
    fr: 'À la fin de chaque manche : le camp LRDG place son pion Tireur d''élite sur Mamelon, et prend 2 cartes Tireur d''élite dans la boîte, à mettre dans sa défausse (sauf si ce pion est déjà arrivé).'
  - rule: {when: round-end, do: [{rally: it}]}
    en: 'At the end of round 1: rally (no counter). This happens only once.'
    fr: 'À la fin de la manche 1 : ralliez (aucun pion). Cela ne se produit qu''une fois.'
modifiers:
  - rule: {side: lrdg, units: [scout, engineer], actions: {move: 1, attack: -1}, forbid: [flee, pickup]}
    en: 'LRDG''s Scout and Engineer cards get Move +1 and Attack −1, and cannot use Flee or Pick up.'
    fr: 'Les cartes Éclaireur et Sapeur du camp LRDG reçoivent Se déplacer +1 et Attaquer −1, et ne peuvent pas utiliser Fuir ni Ramasser.'
  - rule: {tiles: [pits], max_range: 2, defence: 2}
    en: 'Cards of either side, if their soldier is on Pits, have a range of at most 2 with Attack, Suppress and Antitank; counters of either side on Pits get +2 defence against shots.'
    fr: 'Les cartes des deux camps, si leur combattant est sur Fosses, ont une portée limitée à 2 pour Attaquer, Neutraliser et Antichar ; les pions des deux camps sur Fosses ont +2 en défense contre les tirs.'
  - rule: {side: italy, units: [medium-tank], protected: true, closed: [dunes, grove], while: {round: 3}}
    en: 'From round 3 on, Italy''s Medium Tank counter cannot be shot at by any card, and cannot enter Dunes or Grove.'
    fr: 'À partir de la manche 3, le pion Char Moyen du camp Italie ne peut subir le tir d''aucune carte, et ne peut pas entrer sur Dunes ni Palmeraie.'
  - rule: {units: [scout], halt: [wire], while: {round: 2, not: {round: 3}}}
    en: 'In round 2, Scout counters of either side must stop on entering Wire.'
    fr: 'Pendant la manche 2, les pions Éclaireur des deux camps doivent s''arrêter en entrant sur Barbelés.'
  - rule: {carrying: map, side: lrdg, forbid: [attack], defence: -1}
    en: 'The cards of a soldier of LRDG carrying Map cannot use Attack; a soldier of LRDG carrying Map gets −1 defence against shots.'
    fr: 'Les cartes de tout combattant du camp LRDG qui porte le jeton Plan ne peuvent pas utiliser Attaquer ; tout combattant du camp LRDG qui porte le jeton Plan a −1 en défense contre les tirs.'
  - rule: {while: {control: [gate]}, actions: {bolster: 1}}
    en: 'For each side: while that side controls Gate, that side''s cards get Bolster +1.'
    fr: 'Pour chaque camp : tant que le camp concerné contrôle Porte, les cartes du camp concerné reçoivent Renforcer +1.'
  - rule: {side: italy, units: [medium-tank, aircraft], actions: {strafe: 1}, defence: 1}
    en: 'Italy''s Aircraft cards get Strafe +1; Italy''s Medium Tank counter gets +1 defence against shots.'
    fr: 'Les cartes Avion du camp Italie reçoivent Mitrailler +1 ; le pion Char Moyen du camp Italie a +1 en défense contre les tirs.'
  - rule: {side: italy, units: [medium-tank], actions: {drive: 1}}
    en: 'This rule changes nothing yet.'
    fr: 'Cette règle ne change encore rien.'
conditions: # for the LRDG: that the goal holds, and that it does not
  - rule: {points: 2}
    en:
      - 'LRDG has at least 2 objective points'
      - 'LRDG has fewer than 2 objective points'
    fr:
      - 'le camp LRDG a au moins 2 points Objectif'
      - 'le camp LRDG a moins de 2 points Objectif'
  - rule: {demolish: [petrol, water]}
    en:
      - 'LRDG has demolished Petrol and Water tank'
      - 'LRDG has not demolished both Petrol and Water tank'
    fr:
      - 'le camp LRDG a démoli Essence et Citerne'
      - 'le camp LRDG n''a pas démoli à la fois Essence et Citerne'
  - rule: {escape: 1}
    en:
      - 'LRDG has escaped with at least 1 soldier'
      - 'LRDG has not escaped with any soldier'
    fr:
      - 'le camp LRDG a fait fuir au moins 1 combattant'
      - 'le camp LRDG n''a pas fait fuir de combattant'
  - rule: {eliminate: [scout, rifleman]}
    en:
      - 'LRDG has eliminated Scout and Rifleman'
      - 'LRDG has not eliminated both Scout and Rifleman'
    fr:
      - 'le camp LRDG a éliminé Éclaireur et Fusilier'
      - 'le camp LRDG n''a pas éliminé à la fois Éclaireur et Fusilier'
  - rule: {occupy: {tile: gate, count: 2}}
    en:
      - 'LRDG has at least 2 soldiers on Gate'
      - 'LRDG has fewer than 2 soldiers on Gate'
    fr:
      - 'le camp LRDG a au moins 2 combattants sur Porte'
      - 'le camp LRDG a moins de 2 combattants sur Porte'
  - rule: {casualties: 3}
    en:
      - 'LRDG has inflicted at least 3 casualties'
      - 'LRDG has inflicted fewer than 3 casualties'
    fr:
      - 'le camp LRDG a infligé au moins 3 blessures'
      - 'le camp LRDG a infligé moins de 3 blessures'
  - rule: {survive: 4}
    en:
      - 'round 4 has ended'
      - 'round 4 has not ended'
    fr:
      - 'la manche 4 est terminée'
      - 'la manche 4 n''est pas terminée'
  - rule: {control: {count: 2, of: [ford, gate, road]}}
    en:
      - 'LRDG controls 2 or more of Ford, Gate and Road'
      - 'LRDG does not control 2 or more of Ford, Gate and Road'
    fr:
      - 'le camp LRDG contrôle au moins 2 éléments parmi Gué, Porte et Route'
      - 'le camp LRDG ne contrôle pas au moins 2 éléments parmi Gué, Porte et Route'
  - rule: {carry: [map]}
    en:
      - 'LRDG carries Map'
      - 'LRDG does not carry Map'
    fr:
      - 'le camp LRDG porte Plan'
      - 'le camp LRDG ne porte pas Plan'
  - rule: {recover: [map]}
    en:
      - 'LRDG has fled with Map'
      - 'LRDG has not fled with Map'
    fr:
      - 'le camp LRDG a fui avec Plan'
      - 'le camp LRDG n''a pas fui avec Plan'
  - rule: {fired: [flare]}
    en:
      - '"Flare" has happened'
      - '"Flare" has not happened'
    fr:
      - 'l''événement « Fusée » s''est produit'
      - 'l''événement « Fusée » ne s''est pas produit'
  - rule: {fired: {of: [flare, siren]}}
    en:
      - 'at least 1 of "Flare" and "Siren" has happened'
      - 'none of "Flare" and "Siren" has happened'
    fr:
      - 'parmi les événements « Fusée » et « Sirène », au moins 1 s''est produit'
      - 'parmi les événements « Fusée » et « Sirène », aucun ne s''est produit'
  - rule: {track: {alarm: 3}}
    en:
      - 'the Alarm track is at 3 or more'
      - 'the Alarm track is below 3'
    fr:
      - 'la piste Alerte est à 3 ou plus'
      - 'la piste Alerte est en dessous de 3'
  - rule: {round: 5}
    en:
      - 'round 5 has begun'
      - 'round 5 has not begun'
    fr:
      - 'la manche 5 a commencé'
      - 'la manche 5 n''a pas commencé'
  - rule: {enemy: {control: {of: [ford, gate]}}}
    en:
      - 'Italy controls Ford or Gate'
      - 'Italy does not control Ford or Gate'
    fr:
      - 'le camp Italie contrôle Gué ou Porte'
      - 'le camp Italie ne contrôle pas Gué ni Porte'
  - rule: {round: 2, any: [{points: 3}, {carry: [map], not: {fired: [flare, siren]}}]}
    en:
      - 'round 2 has begun and (LRDG has at least 3 objective points or (LRDG carries Map and "Flare" and "Siren" have not all happened))'
      - 'round 2 has not begun or (LRDG has fewer than 3 objective points and (LRDG does not carry Map or "Flare" and "Siren" have happened))'
    fr:
      - 'la manche 2 a commencé et (le camp LRDG a au moins 3 points Objectif ou (le camp LRDG porte Plan et les événements « Fusée » et « Sirène » ne se sont pas tous produits))'
      - 'la manche 2 n''a pas commencé ou (le camp LRDG a moins de 3 points Objectif et (le camp LRDG ne porte pas Plan ou les événements « Fusée » et « Sirène » se sont produits))'
