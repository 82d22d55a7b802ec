format: 1
game: mythos
title: X2. The most that four Missions can pay
notes: >-
  With base 2 throughout, D pays 4 × 3, C 3 × 4, B 2 × 5 and A 1 × 6: 40 points.
round: 1
turn: P2
edge: P2
missions: [2-M10 Sabotage, 2-M10 Sabotage, 1-M07 I Have to Go, 1-M07 I Have to Go]
P1:
  chakra: 5
  hand: [2x 1-009 Naruto, 2x 1-038 Rock Lee]
moves:
  - P2 passes
  - P1 plays Naruto at D
  - P1 passes
  - P2 passes
  - P1 plays Naruto at C
  - P1 passes
  - P2 passes
  - P1 plays Rock Lee at B
  - P1 passes
  - P2 passes
  - P1 plays Rock Lee at A
  - P1 passes
