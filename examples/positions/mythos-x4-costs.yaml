format: 1
game: mythos
title: X4. What each way of playing costs
notes: >-
  An Upgrade from 4 to 5 pays 1. Hiding a cost 4 and revealing it pays 1 + 4. Hiding a cost 5 and revealing it onto a
  cost 4 pays 1 + 1. Naruto 2-005 puts down two hidden cards when revealed. P1 spends 1 + 5 + 2 + 3 of 11 Chakra.
round: 2
missions: [2-M10 Sabotage, 1-M07 I Have to Go]
P1:
  chakra: 11
  D: [hidden 2-005 Naruto]
  C: [1-035 Kurenai]
  hand: [2x 2-134 Kurenai, 1-035 Kurenai]
  deck: [1-009 Naruto, 1-086 Zabuza]
P2:
  passed: yes
moves:
  - P1 plays 2-134 onto Kurenai at C
  - P1 plays 1-035 hidden at D
  - P1 reveals 1-035
  - P1 plays 2-134 hidden at D
  - P1 reveals 2-134 onto Kurenai at D
  - P1 reveals Naruto
  - P1 accepts
  - P1 accepts
