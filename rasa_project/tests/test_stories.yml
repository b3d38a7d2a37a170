version: "3.1"

# For `rasa test`: the same yes means different things after different turns.
stories:
  - story: A yes accepts the offer that was just made
    steps:
      - user: "[Sinop'ta](place:Sinop) [suşi](cuisine) bulabilir miyim"
        intent: search
      - action: action_search
      - slot_was_set: [{ awaiting: offer }]
      - user: olur
        intent: affirm
      - action: action_accept_offer

  - story: A yes after a greeting starts the search
    steps:
      - user: merhaba
        intent: greet
      - action: action_greet
      - user: evet
        intent: affirm
      - action: action_invite

  - story: The action that asked for a venue takes up the answer
    steps:
      - user: karşılaştırma yapar mısın
        intent: compare
      - action: action_compare
      - slot_was_set: [{ awaiting: venue }]
      - user: "[ikincisi](reference:2)"
        intent: ask_venue
      - action: action_compare
