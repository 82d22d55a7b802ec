format: 1
game: shippuden
title: Z12. Shark Skin
notes: >-
  Of 4 Chakra, 3 are spent. Shark Skin doubles the last to 2, and a Hand Sign then gives 4 more.
P1:
  character: Naruto
  hand: [Hand Sign x3, Shark Skin]
P2: Jiraiya
moves:
  - P1 plays Hand Sign
  - P1 plays Hand Sign
  - P1 uses Naruto
  - P1 plays Shark Skin
  - P1 plays Hand Sign
