rules: [T2, T13]
about: >
  A captain who is named like a dead hero and a hero who is named like a serving one are both
  referred. The referee allows one, and silence refuses the other. Another king is another person.
setup: {heroes_gone: [Halric]}
armies:
  Ana: [{name: Host, at: Mill}]
  Ben: [{name: Legion, at: Heath, units: [{name: King Orrin, traits: hero}]}]
play:
  - Ana: raise Levy hero Orrin Stormcrow, King Bram captain Halric the Bold
  - run
  - expect:
      Ana:
        forces: {Levy: {units: [{name: King Bram}], no units: [{name: Orrin Stormcrow}, {name: Halric the Bold}]}}
        events: [{what: hero-version-referred, hero: Orrin Stormcrow}, {what: hero-version-referred, hero: Halric the Bold}]
  - referee: rule 1 allow
  - expect: {Ana: {forces: {Levy: {units: [{name: Orrin Stormcrow, traits: [hero]}]}}}}
  - Ana: hold Host
  - Ben: hold Legion
  - wait: 7 days
  - expect:
      Ana:
        mail: [{what: hero-version-refused, hero: Halric the Bold}]
        forces: {Levy: {no units: [{name: Halric the Bold}]}}
