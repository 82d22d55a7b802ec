format: 1
game: mythos
title: X7. Triggers finish before their cause goes on
notes: >-
  Gaara's MAIN defeats a Character, which triggers Tsunade and Sasuke together. The turn player orders them, and
  both resolve before Gaara's UPGRADE line begins.
  The timing sheet's own chain uses letters, not cards; these cards are our choice.
round: 1
missions: [2-M10 Sabotage]
P1:
  chakra: 1
  D: [1-075 Gaara, 1-136 Sasuke]
  hand: [1-120 Gaara]
P2:
  D: [1-003 Tsunade, 1-005 Shizune]
moves:
  - P1 plays 1-120 onto Gaara
  - P1 chooses Shizune
  - P1 accepts
