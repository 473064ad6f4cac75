# Army lists from list builders: reading the file
roster-unknown-format: >-
  This is not an army list that can be read. Use a .ros, .rosz or New Recruit .json file, or your list builder's
  export as text.
roster-no-units: >-
  No unit with points was found in this list. Export it with its points, or write a line for each unit, such as
  “7 Plague Marines - troops - 140pts”.
roster-several: This archive holds more than one list. Send one .ros file.
roster-damaged-zip: This archive is damaged, incomplete or encrypted. Export the list again.
roster-syntax: This list is not valid {{syntax}}, and may be incomplete. Export it again, and attach it as a file.
roster-bad-number: “{{value}}” is not a valid number for “{{name}}”.
roster-too-large: An army list can be at most {{limit}} MB, once unpacked.
roster-text-too-long: An army list in text can have at most {{lines}} lines and {{kilobytes}} kB.
roster-too-deep: An army list can be nested at most {{limit}} levels deep.
roster-too-many-units: An army list can have at most {{limit}} units.
roster-too-many-models: “{{unit}}” has more than {{limit}} models.
roster-too-many-points: “{{unit}}” costs more than {{limit}} points.
roster-line-unread: >-
  “{{text}}” was not counted. Write a unit with its total points, as in “7 Plague Marines - troops - 140pts”.
roster-total-differs: >-
  The list gives its total as {{stated}} points, but its units add up to {{points}}. Check that none is missing or
  misread.
roster-summary: >-
  {{count}} unit(s), {{points}} point(s){{#matches_total}}, which is the list's own total{{/matches_total}}.{{#has_assumed_models}}
  A “?” marks a number of models that the list does not give.{{/has_assumed_models}}

# In a mail
roster-imported: >-
  I read {{count}} unit(s) and {{points}} point(s) from your list{{#title}} “{{title}}”{{/title}}{{#matches_total}},
  which is its own total{{/matches_total}}. To change a unit, send “enlist”, its name and only what differs.
roster-assumptions: >-
  Your list does not give the following, so they are assumed. If one is wrong, send its line with the right
  value:{{lines}}
roster-unreadable: "Your army list{{#name}} {{name}}{{/name}} was not read. {{why}}"
roster-with-message: >-
  The army list in this mail was not taken as yours, since it came with a message. If it is yours, send it on its own.
roster-ready-withheld: Your “ready” was left out, so that you can check this first. Send it again when you have.

# In a setup or a sheet
roster-in-setup: "The list of {{name}}{{#line}}, line {{line}}{{/line}}: {{why}}"
roster-file-missing: There is no file {{path}}. Give the name of a file that you have saved, or the list itself.
roster-not-supported: In this campaign a player has no “list”. Give “forces” instead.
roster-force-not-supported: In this campaign a force has no “list”. Give it to the player instead.
roster-or-forces: Give a player “forces” or a “list”, and not both.
roster-not-imported: “list” can be used only in the setup or the sheet that starts a game.
roster-setup-assumption: >-
  {{player}}'s list does not give everything about {{force}}, so this is assumed: {{fields}}. You can change it with
  “set”.
list-import-invalid: This rule of “list_import” is never used, since “enlist” does not take that “{{field}}”.
