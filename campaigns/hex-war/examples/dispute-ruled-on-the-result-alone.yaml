rules: [C18, C24]
about: >
  The referee rules a draw. Ana's disputed claims are struck, and do not stand on Ben's silence even
  when she sends them again. One that Ben agrees to counts.
armies:
  Ana: [{name: Iron Fists, at: C4}]
  Ben: [{name: Rust Mob, at: C4}]
play:
  - Ana: |
      result C4 winner Ana
      seized Iron Fists
      losses Iron Fists none
      losses Rust Mob models 10
  - Ben: dispute C4 because I only lost 2
  - referee: settle C4 draw because neither held the hill
  - expect:
      Ben:
        mail: [{what: referee-ruled, reason: neither held the hill}, {what: claims-struck}]
        owed: [{kind: losses}]
        no owed: [{kind: agree}]
  - wait: 48 hours
  - Ana: losses Rust Mob models 10
  - expect: {Ben: {owed: [{kind: agree, on_silence: silence-agree-ruled}]}}
  - wait: 48 hours
  - expect: {Ana: {forces: [{experience: 1}]}, Ben: {forces: [{models: 10}]}}
  - Ana: seized Iron Fists
  - Ben: |
      losses Rust Mob models 2
      agree C4
  - expect: {Ana: {forces: [{experience: 2}]}, Ben: {forces: [{models: 9}]}}
