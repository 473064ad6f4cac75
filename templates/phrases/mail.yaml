# Why a letter could not be read at all.
letter-too-large: "Your letter is larger than {{megabytes}} MB, so none of it was read. Send your orders again without the large attachments."
letter-too-much-text: "Your letter has more than {{megabytes}} MB of text, so none of it was read. Send your orders again by themselves, in several letters if you need to."
letter-too-intricate: "Your letter has too many parts, or parts nested too deeply, so none of it was read. Send your orders again as plain text, and delete the earlier mail below them."
letter-encrypted: "Your letter is encrypted, and there is no key here to open it. Send it again without encryption; you may still sign it."
letter-damaged: "Your letter arrived damaged, and no text could be found in it. Send your orders again, as plain text if you can."
letter-only-history: "Your letter has nothing in it but quoted or forwarded mail, which is never obeyed. Type your orders at the very top and send it again."
letter-only-attachment: "Your letter has no text, and its attachment {{name}} is not a kind that can be read. Type your orders in the letter itself, or attach them as a .txt or .yaml file."

# Orders in a part of a letter that is not obeyed. Each of `lines` starts with a line break.
omitted-history: "These lines look like orders, but were in the quoted or earlier mail in your letter, so they were not obeyed. If you meant them, type them at the very top of a reply, without indenting them.{{lines}}{{#has_more}}\n... and more.{{/has_more}}"
omitted-signature: "These lines look like orders, but were below your signature, so they were not obeyed. If you meant them, type them at the very top of a reply.{{lines}}{{#has_more}}\n... and more.{{/has_more}}"
omitted-struck: "These lines were struck out, so they were not obeyed. To withdraw an order that you sent before, use “cancel”.{{lines}}{{#has_more}}\n... and more.{{/has_more}}"
omitted-ready-withheld: "Your “ready” was not taken, so that you have time to check those lines. Send it again when your orders are complete."

# A letter with a token and orders that was classed as machine-made.
letter-was-ignored: "A letter of yours from {{arrived}} was marked as an automatic reply or as list mail, so it was not obeyed. Send your orders again in a reply to this mail, straight from your own mailbox."
alert-letter-ignored: "In {{game}}, a letter from {{address}} seems to hold orders, but its {{header}} header marks it as automatic or list mail, so it was neither obeyed nor answered. If a person wrote it, ask them to send it again straight from their own mailbox. You will be asked before it counts as a missed turn."
