fieldpost_layer(engine/model USES parser LIBRARIES ${CCTZ_LIBRARY})
fieldpost_layer(engine/view USES engine_model)
fieldpost_layer(engine/turn USES engine_view LIBRARIES PkgConfig::SODIUM)
fieldpost_layer(engine/lua USES base LIBRARIES PkgConfig::LUA)
fieldpost_layer(engine/framework USES engine_turn)
fieldpost_layer(engine/rules USES engine_turn)

# fieldpost_mechanics(NAME layer...) declares the layer engine/mechanics/NAME. A mechanic registers
# itself and nothing refers to its object file, so the whole archive must be linked.
function(fieldpost_mechanics name)
  list(TRANSFORM ARGN PREPEND engine_mechanics_)
  fieldpost_layer(engine/mechanics/${name} USES engine_framework engine_rules ${ARGN})
  target_link_options(engine_mechanics_${name} INTERFACE
    "LINKER:--whole-archive,$<TARGET_FILE:engine_mechanics_${name}>,--no-whole-archive")
endfunction()
fieldpost_mechanics(orders)
fieldpost_mechanics(victory)
fieldpost_mechanics(diplomacy)
fieldpost_mechanics(territory diplomacy victory)
fieldpost_mechanics(forces orders territory)
fieldpost_mechanics(movement forces)
fieldpost_mechanics(intelligence movement)
fieldpost_mechanics(combat movement)
fieldpost_mechanics(economy combat)

fieldpost_layer(engine/scripting USES engine_lua engine_mechanics_victory)
fieldpost_layer(engine/commands USES engine_scripting engine_mechanics_combat)
fieldpost_layer(engine/loader
  USES engine_commands engine_mechanics_economy engine_mechanics_intelligence)
fieldpost_layer(engine/simulation USES engine_loader)
