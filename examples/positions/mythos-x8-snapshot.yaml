format: 1
game: mythos
title: X8. A sweep fixes its targets first
notes: >-
  Kabuto hides Kakashi (3) and Naruto (4, with Kakashi's bonus). Sasuke was 5, so he stays face-up although he then
  drops to 4.
round: 1
turn: P2
missions: [2-M10 Sabotage]
P1:
  D: [1-015 Kakashi, 1-009 Naruto, 1-014 Sasuke]
P2:
  chakra: 5
  hand: [1-054 Kabuto]
moves:
  - P2 plays Kabuto at D
  - P2 accepts
