# yaml-language-server: $schema=../schemas/shippuden-pack-1.schema.json
# An example pack for the Shippuden game. Every card in it is invented. See docs/card-packs.md.
format: 1
name: River Country
cards:
  - name: Ferry Guard
    type: Ally
    cost: 3
    vp: 1
    copies: 2
    play:
      - { do: power, amount: 2 }
    defense:
      steps:
        - { do: draw, amount: 1 }

  - name: Toll Bandit
    type: Enemy
    cost: 4
    vp: 1
    copies: 2
    play:
      - { do: power, amount: 2 }
      - do: attack
        steps:
          - { do: discard, of: Equipment }

  - name: Weighted Net
    type: Equipment
    cost: 3
    vp: { per: owned, of: Enemy, every: 3, max: 4 }
    play:
      - { do: power, amount: 1 }
    abilities:
      - cost: 2
        steps:
          - { do: gain, from: lineUp, of: { is: Enemy, maxCost: 4 } }

  - name: Rising Current
    type: Technique
    cost: 5
    vp: 1
    positiveAttack: true
    play:
      - { do: power, amount: { per: filledPoints, plus: 2 } }

  - name: Lantern Bridge
    type: Location
    cost: 5
    vp: 1
    ongoing:
      requires: { count: typesPlayed, atLeast: 3 }
      steps:
        - { do: draw, amount: 1 }

  - name: The Ferrywoman
    type: Character
    points: [Ally, Equipment, Location, Starter]
    abilities:
      - cost: 3
        steps:
          - do: choose
            options:
              - [{ do: power, amount: 2 }]
              - [{ do: recover, of: Ally }]

  - name: The Drowned Lord
    type: Archenemy
    level: 2
    cost: 10
    vp: 5
    play:
      - { do: power, amount: 3 }
      - { do: destroy, from: [hand, discard], optional: true }
    groupAttack:
      - { do: gain, from: weakness, to: deck }
