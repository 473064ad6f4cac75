# The words by which orders are recognized outside the documented syntax. This file is compiled into
# the program and applies to every game; a campaign adds to it with its setting `wording`.
# docs/orders.md describes the notation. Apostrophes, accents and case make no difference.

words:
  # An order may contain these without their having a role in it.
  filler: >-
    about, actually, again, ahead, along, already, also, am, an, any, anyway, are, around, as, at, away,
    back, basically, be, been, being, bit, brave, btw, but, by, current, currently, definitely, directly, do, does, doing, down,
    else, entire, for, forward, forwards, full, get, gets, getting, glorious, got, has, have, having, here, him, his, her,
    hereby, immediately, in, indeed, instead, into, is, it, its, itself, just, let, lets, like, little, make, makes, mighty,
    myself, need, needs, now, of, off, officially, on, once, one, only, onto, our, ours, out, over, own, place, position, positions,
    quite, r, really, respectively, right, same, should, simply, some, still, straight, that, thats, their, theirs, there,
    theyre, theyll, theyve, thing, things, to, together, too, total, toward, towards, turn, u, up, upon, very, well, where, which, who,
    whole, with, you, your, youre, ur, x, n, times, both, hes, shes, must, ought, today, tonight, this time, this one, for now,
    order, orders, ordered, command, commands, instruction, instructions, action, first, second, next, finally, lastly,
    hex, hexes, tile, tiles, territory, territories, space, spaces, square, squares, province, region, sector, location, area,
    battle, battles, game, games, fight, match, table, field, campaign, round, day, phase, player, players, item, items, number, no.,
    style, mode, type, slot, stance, mission, name, role, choice, way, point, worth, kind, ditto, likewise, change, update, correction,
    carry out, perform, conduct, mount, set, put, use, using, sadly, unfortunately, happily, alas, though, however, oh, ah, um, hmm,
    fyi, ps, p.s., re, asap, in the end, after all, as well, as planned, as before, as usual, as discussed, as agreed, at once, of course,
    on reflection, on second thoughts, second thoughts, for the record, to be clear, to confirm, in fact, as it happens, all in all,
    ive, weve, im, id, wed, would like, would love, should like, id like, wed like, wish, decided, prefer, choose, pick,
    pleased to report, happy to report, sorry to say, sad to say, sorry to report, regret to report, im afraid, afraid, rolled, rolling, result of, scoring, bring, brings, hit, hits, result, results, report, account, version, numbers, score, copy, list, each, per, henceforth, about, approximately, following, formally, hereafter, duly, respectfully, regretfully, gladly, lovely, good old, trusty, beloved, poor, entirely, completely, absolutely, totally, literally, pace, speed, route, direction, neighbouring, adjacent, nearby, this way, n b, nb
  # Fillers that can also end a new name.
  noun: >-
    unit, units, squad, squads, army, armies, force, forces, banner, banners, column, troops, lads, boys, guys, men, chaps, lot, mob, company, host, warband
  article: a, an, the, my, our, his, her, their, your, these, those, this, ma, da, teh
  courtesy: >-
    please, pls, plz, plse, kindly, thanks, thank you, thankyou, thanks a lot, thanks again, thanks so much, thanks very much,
    thank you very much, thank you so much, many thanks, thx, tks, thnx, ty, tia, ta, ta very much, cheers, much obliged, much appreciated,
    appreciate it, appreciated, sorry, apologies, oops, whoops, my bad, sorry for the delay, sorry its late, sorry this is late,
    regards, rgds, best regards, kind regards, warm regards, warmest regards, best wishes, warm wishes, best, all the best, atb, br, sincerely, yours,
    yours sincerely, yours faithfully, yours truly, take care, bye, goodbye, ciao, laters, xx, xxx, good luck, gl, hf, glhf, have fun,
    best of luck, see you, see ya, cya, see you soon, see you later, see you there, see you then, see you at the club, see you next week, see you all,
    speak soon, talk soon, talk later, gg, ggs, good game, great game, fun game, nice game, close game, lovely game, cracking game, what a game, well played, wp, well done,
    thanks for the game, thanks for playing, thanks for running this, thanks for organising, thanks for organizing, thx for running this,
    mate, m8, pal, buddy, dude, folks, sir, boss man, lol, haha, hahaha, lmao, tbh, nice one, no worries, no problem, no probs, no rush,
    if possible, if poss, if you can, if you could, if you would, if you please, if thats ok, if thats okay, if thats alright,
    if that is ok, if you dont mind, when you can, when you get a chance, when you get a sec, when you have a moment,
    hope youre well, hope you are well, hope all is well, hope alls well, hope that helps, hope thats ok, have a good weekend,
    have a great weekend, have a nice day, have a good one, have a good week, sent from my iphone, sent from my phone, sent from my ipad,
    get outlook for android, get outlook for ios,
    merci, danke, gracias, grazie, with regret, i should be grateful if you would, id be grateful if you could, i would be grateful if you could, with thanks, with best wishes, be so kind as to, be so good as to, club secretary, waaagh
  greeting: >-
    hi, hii, hiya, hey, heya, hello, hullo, yo, howdy, dear, greetings, salutations, good morning, good afternoon, good evening, good day,
    hi all, hi everyone, hi there, hi guys, hi both, hello all, hello everyone, hello there, hey all, hey everyone, hey guys, hey there, dear all,
    morning all, afternoon all, evening all, morning everyone, evening everyone, thanks all, thanks everyone, cheers all, thanks, cheers, thank you,
    hi ref, hi referee, dear referee, hola, bonjour, hallo, salut, hej
  # The rest of the clause is a courtesy too.
  gratitude: thanks for, thank you for, thx for, cheers for, ta for, thanks again for, thank you so much for, grateful for, sorry for, apologies for, sorry about
  # These are fillers, but an order that has one is only proposed.
  hedge: can, could, would, maybe, perhaps, possibly, think, guess, reckon, believe, i suppose, if i remember, iirc, afaik, roughly, approx, ish
  # These are fillers, in which a shorter synonym means nothing.
  idiom: >-
    hold on, hang on, hold up, this turn, this round, this go, for the turn, my turn, my go, no doubt, of course, at the moment, at this point, right now,
    changed my mind, change of plan, change of plans, change of heart, here are my orders, my orders are, orders below, as follows, by the way,
    on the way, on their way, in the way, as far as, go ahead and, go and, make sure, in order to, so far, long story, to be honest, first of all, that said,
    poor lads, well then, per turn, for the win, over and out, they run into, run into, they meet, they find, they see, they encounter, they come across, looking forward, call it a, called it a, want to report, like to report, can report, must report, have to report, back to you, from now on, last night, the other day, the other night, until further notice, till further notice, for the time being, for the moment, as soon as possible, from here on, from this point, tell me, sorry to say, sad to say, i have to say, i must say
  conjunction: and, then, but, so, also, plus, while, whilst, whereas, meanwhile, after that, afterwards, n, or, though
  negation: >-
    not, no, never, dont, doesnt, didnt, wont, cant, cannot, couldnt, wouldnt, shouldnt, mustnt, isnt, arent, wasnt, werent, havent, hasnt, hadnt,
    aint, shant, neither, nor, nobody, no one, noone, without, instead of, rather than, avoid, refuse to, no way, stop, almost, nearly, hardly
  condition: >-
    if, unless, provided, providing, assuming, in case, as long as, so long as, depending, depends, whether, when, whenever, in the event,
    as soon as, on condition, suppose, supposing, whoever
  deferral: >-
    might, may, next turn, next round, next time, next game, last turn, last time, last round, last game, last campaign, last year, later, later on, yet, eventually, someday, one day,
    some point, in future, in the future, turn after, tomorrow, soon, thinking of, thinking about, considering, tempted, wondering, wonder,
    toying, was going to, were going to, was gonna, would be, would have, wouldve, could have, should have, shouldve, be ready, be done,
    be finished, hope, hoping, hopefully, bet, expect, probably, surely, likely, looks like its, imagine, used to, always, says, claims, thinks, reckons
  # At the start of a sentence.
  question: >-
    what, whats, why, how, hows, who, whos, whose, which, where, wheres, when, whens, is it, is there, is this, is that, is the, is my, are there, are we,
    are you, are the, are my, am i, do i, do we, do you, do they, do the, do my, does, did, can the, can my, can a, can they, could the, could my,
    should i, should we, should the, should my, shall i, shall we, would a, would it, would the, would my, would i, would they, will it, will the, will my, will i,
    was it, was that, was the, have i, has, any idea, any ideas, anyone know, question, quick question, wondering, i wonder
  # At the start of a sentence, and before a name.
  auxiliary: is, are, should, shall, will, would, can, could, must, was, were
  request: >-
    can you, can u, could you, could u, would you, will you, would you mind, would you be so kind as to, would you be able to, any chance,
    any chance of, is it possible to, would it be possible to, can i, could i, may i, can we, could we, please, pls, plz, how about, what about
  objection: >-
    wrong, incorrect, inaccurate, untrue, false, not right, not correct, not true, not accurate, isnt right, isnt correct, isnt true, not what happened,
    not how it, never happened, didnt happen, never played, never even played, didnt play, disagree, dont agree, do not agree, cant agree, dont accept,
    do not accept, dispute, disputed, disputing, object, objection, contest, protest, nonsense, rubbish, bollocks, bullshit, lie, lies, lying, liar,
    cheat, cheated, cheating, unfair, not fair, seem fair, mistaken, a mistake, an error, didnt lose, did not lose, didnt win, did not win, no way,
    negative, doesnt look right, doesnt sound right, doesnt seem right, cant be right, dont think thats right, only lost, other way round, other way around, remember it, are off, is off, not how, look at this, look into this, recount, never lost, wasnt a, it was not, cannot accept, cant accept, cannot agree, not accept
  affirmation: >-
    yes, y, yep, yup, yeah, yea, yeh, ya, yah, ye, aye, ok, okay, okey, k, kk, sure, correct, confirm, confirmed, exactly, absolutely, affirmative, fine, perfect,
    thats right, that is right, thats it, thats the one, thats what i meant, spot on, go ahead, go for it, do it, please do, sounds good, looks good, all good,
    oui, ja, si, do that, that one, that is correct, thats correct, thats fine, all correct, go on, it is, i do, i did, i confirm, all right, alright, of course, indeed, definitely
  denial: no, nope, nah, no thanks, no thank you, negative, never mind, nevermind, forget it, non, nein
  self: i, me, we, us, my, our, mine, myself, ive, weve, im
  opponent: >-
    he, she, they, him, her, them, his, their, hes, shes, opponent, opponents, my opponent, oppo, enemy, enemys, the enemy, other side, the other guy
  anaphor: it, them, they, he, she, that, this, these, those, him
  all: >-
    all, everyone, everybody, everything, every unit, every force, every army, each unit, whole army, entire army, the lot, whole lot, whole unit,
    whole squad, the group, both armies, both
  rest: >-
    everyone else, everybody else, everything else, all else, the rest, all the rest, rest of, the others, all others, all the others, all other,
    other units, other armies, other forces, remainder, remaining
  exception: except, except for, apart from, other than, bar, but, save, excluding, minus
  origin: from, out of, leave, leaves, leaving
  # An order in the past tense is only proposed, and a report in the future tense is none.
  past: was, were, had
  future: >-
    will, ill, theyll, itll, shall, gonna, going to, want, wants, want to, wanna, plan to, intend to, intends to, aim to, are to, is to, about to, can, could, should, need, needs, must, ought, hope to, try to, trying to, id, wed, would
  increase: give, gives, gave, add, award, grant, credit, refund, bonus, extra, more, plus, gets, get, gains, pay, increase, raise, reward
  decrease: >-
    take, dock, deduct, subtract, remove, fine, charge, minus, less, fewer, loses, lose, penalty, penalise, penalize, reduce, decrease, knock, off
  date: >-
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, tues, weds, wed, thu, thur, thurs, fri, sat, sun,
    mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays, january, february, march, april, may, june, july, august,
    september, october, november, december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, today, tomorrow, tomorow, tmrw, tonight,
    day, days, week, weeks, wk, wks, weekend, weekends, weekday, weekdays, weeknight, weeknights, fortnight, month, months, hours, morning, mornings, afternoon,
    afternoons, evening, evenings, eve, eves, night, nights, noon, midday, midnight, lunchtime, pm, anytime, any time, whenever, club night,
    easter, christmas, xmas, onwards, inclusive
  date_link: >-
    from, until, till, til, untill, to, through, thru, up to, up to and including, for, between, and, or, on, at, of, the, this, next, any, most, every, all, after,
    before, around, about, early, late, either, both, in, a, coming, following, starting, am, now, couple, few, one, two, three, four, five, six, ten, inclusive, back
  # After a verb whose free text follows it directly, these continue a sentence: "Story of my life".
  continuation: of, me, us, him, her, them, away, around, goes, time, was, is too, is wrong, is now, is still, that one

synonyms:
  # Numbers. "a" counts only where a number is required.
  0: zero, nil, nought
  1: one, first?, a?, an?, another?, a single, single
  2: two, second?, a couple, a couple of, a pair of, both?
  3: three, third?
  4: four, fourth?
  5: five, fifth?
  6: six, sixth?, half a dozen
  7: seven, seventh?
  8: eight, eighth?
  9: nine, ninth?
  10: ten
  11: eleven
  12: twelve, a dozen, dozen
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  24: twenty four
  25: twenty five
  30: thirty
  40: forty
  48: forty eight
  50: fifty
  60: sixty
  70: seventy
  75: seventy five
  80: eighty
  90: ninety
  100: a hundred, one hundred, hundred
  150: a hundred and fifty, one hundred and fifty
  200: two hundred
  250: two hundred and fifty
  300: three hundred
  400: four hundred
  500: five hundred
  1000: a thousand, one thousand

  bearing=0: north, northward, northwards, due north, n, hex up, hexes up, straight up, up one, upwards
  bearing=45: north east, northeast, ne
  bearing=90: east, eastward, eastwards, due east, e
  bearing=135: south east, southeast, se
  bearing=180: south, southward, southwards, due south, s, hex down, hexes down, straight down, down one, downwards
  bearing=225: south west, southwest, sw
  bearing=270: west, westward, westwards, due west, w
  bearing=315: north west, northwest, nw

  # Keywords that several verbs share.
  to: into _, onto _, toward _, towards _, for _, on _, destination, dest, target, as far as _
  at: in _, into _, to _, on _, onto _, hex _, tile _, location, start in _, start at _, deploy _, arrive _, appear _, port _
  via: >-
    through _, thru _, by _, by way of _, passing _, pass _, over _, across _, cutting through _, stopping at _, route, _ then, _ and then, _ and on
  with: plus _, using _, containing _, including _, taking _, carrying _, consisting of _, made of _, made up of _
  from: out of _, off _, off from _, leave _
  of: belonging to _, owned by _
  because: >-
    as _, since _, cos _, coz _, cause _, cuz _, bc _, due to _, owing to _, reason _, for _, on the grounds that _, on account of _, because of _
  models: >-
    model, figure, fig, man, guy, lad, bloke, body, soldier, trooper, _ strong, mini, miniature, _ x, x _, size, qty, quantity, count,
    squad of _, unit of _, mob of _, by _, _ more, _ dead, _ casualties
  count: _ x, x _, qty, quantity, amount, _ more, _ men, _ figures
  cost: _ each, _ points, _ pts, _ pt, _ p, _ ppm, _ apiece, _ per model, _ a model, _ a man, _ ea, price, priced, worth _, at _, _ points each, _ points apiece, _ points a piece, _ points per model, _ points a model, _ points per man, _ points a man, _ points a head, _ points per figure, _ pts each, _ pts apiece, _ pts a piece, _ pts per model, _ pts a model, _ pts per man, _ pts a man, _ pts a head, _ pts per figure, _ pt each, _ pt apiece, _ pt a piece, _ pt per model, _ pt a model, _ pt per man, _ pt a man, _ pt a head, _ pt per figure, _ a piece, _ per man, _ a head, _ per figure
  points: pts, pt, _ p, worth, _ total, total of _, _ in total, _ points total, _ pts total, _ points in total, _ in all, _ altogether, _ all in
  buy.points: for _?, spend _?
  wounds: w, hp
  turn: t _, round, game turn
  days: d, _ nights
  hours: h, hr
  weeks: wk, w
  until: till _, til _, untill _, up to _, through _, to _
  start: starting _, starting at _, leaving at _, leave at _, set off at _, setting off at _, set out at _, depart _, at _, from _
  admit.faction: playing _?, plays _?, army _?, as _?, with _?
  team: side, on _
  email: e mail, address
  traits: trait
  rank: priority
  rank=1: first?, move first, go first

  # Choices and names.
  foot: infantry, inf, on foot, footslogger, footsloggers
  bike: biker, jetbike, motorbike, motorcycle, bikes
  jump: jump pack, jumppack, jet pack, jetpack, jump infantry, jump troops, winged
  vehicle: tank, walker, dreadnought, truck, apc
  fast-vehicle: skimmer, fast tank, speeder
  daemon: demon
  hq: headquarters, commander?
  troops: troop choice, troops choice, core?
  elite: elites
  fast: fast attack, fa
  heavy: heavy support, hs, hvy
  general: warlord, army general, leader?, commander?, boss?
  character: independent character, ic, char

  # Movement.
  move: >-
    go, head, send, proceed, travel, march, walk, run, ride, drive, fly, jump, push, press on, shift, relocate, reposition, redeploy, advance,
    enter, attack, assault, invade, take?, bring, get?, put?, roll, make for, make their way, set off, set out, mv, charge, rush, sneak, slip, creep, return,
    pull back, fall back?, withdraw?, retreat?, occupy, capture, seize?, claim?, storm?, dispatch, trek, hike, trudge, step, cross, hit?, strike?, swing, hop, leg it,
    off to, come, explore?, reinforce?, forced march, force march, movement, grab?
  blitz: >-
    blitzkrieg, charge, rush, dash, sprint, race, zoom, full speed, top speed, full tilt, full pelt, flat out, at the double, on the double, double time,
    as fast as possible, as fast as they can, all out, fast?, quickly?, aggressively, aggressive, hard?, floor it
  advance: adv, steady, steadily, normal, normally, standard, regular, normal speed, normal move, usual?
  recon: >-
    recce, recces, reccy, reconnoitre, reconnoiter, reconnaissance, scout, scout out, sneak, sneakily, creep, probe, careful, carefully, cautious, cautiously, slowly?,
    stealth, stealthily, quietly?, have a look, take a look, check out, explore?
  aboard: >-
    on board _, onboard _, inside _, in _, ride in _, riding in _, embark _, embarked in _, mounted in _, mount up in _, carried by _, board _,
    hop in _, get in _, jump in _, load into _, _ carry, _ carries, _ transports
  else: >-
    or _, or else _, otherwise _, failing that _, if not _, if blocked _, if thats blocked _, if its blocked _, if it is blocked _, if that is blocked _, if full _,
    if its full _, if thats full _, if they cant _, if it cant _, if that fails _, if not possible _, fallback, fall back _, backup, back up _, second choice, 2nd choice,
    plan b, alternatively _, alt _, alternative
  cautious: >-
    cautiously, careful, carefully, caution, with caution, with care, prudence, prudently, warily, sneak, avoid enemies, avoid the enemy, avoid the enemies, avoid any enemies,
    avoid combat, avoid battle, avoid contact, avoid a fight, avoid fighting, no fighting, without fighting, dont fight, dont engage, do not engage, dont attack, only if empty,
    only if its empty, only if it is empty, if its empty, if it is empty, if empty, if its clear, if clear, if its safe, if unoccupied, if there are no enemies, if no enemies,
    if no enemy, unless occupied, unless its occupied, unless there are enemies, not if there are enemies
  hold: >-
    stay, stay put, stand, stand fast, stand still, stand firm, stand ground, stand their ground, stand by, remain, wait, sit, sit tight, rest, halt, keep?, leave?, dig in, camp,
    defend, guard, garrison, hunker down, hold ground, hold their ground, hold fast, hold still, stationary, static, idle, chill, stick, no move, no movement, not move, dont move,
    doesnt move, do not move, does not move, wont move, will not move, isnt moving, arent moving, do nothing, does nothing, doing nothing, go nowhere, not going anywhere, arent going anywhere,
    where they are, where it is, where he is, where she is, where they r, in place, as they are
  hold.subject=all: nobody moves, no one moves, nothing moves, no moves, no movement at all, nobody is moving
  fallback: >-
    fall back, retreat, withdraw, if forced to retreat, if forced back, if forced to fall back, if i have to retreat, if we have to retreat, if they have to retreat,
    if it has to retreat, if i need to retreat, if they retreat, if i retreat, if we retreat, if they must retreat, if i must retreat, if i lose, if we lose, if they lose, if beaten,
    if defeated, if pushed back, in case of retreat, in case of defeat, in case i lose, in the event of a retreat, should i lose, should we lose, contingency
  retreat: >-
    fall back, withdraw, pull back, pull out, push back, drive back, send back, force back, push?, drive?, send?, flee, run, retire, go back, head back, go?, move?, head?, chase, escape
  retreat.to: if that isnt possible?, if that is not possible?, if it is not possible?, if thats not possible?, if not possible?, if not?, failing that?, otherwise?, if blocked?, if thats blocked?, second choice?, first choice?
  place: deploy, start, begin, set up, setup, put, position, station, go?, placement, deployment, stick, drop, base
  rotation: move order, turn order, order of play, take turns, alternate, go first, move first, sequence
  yield: give way, make room, go back first, sent back first, step back, drop back, give ground
  force-battle: finish off, attack again, fight again, press the attack

  # Roads.
  go: >-
    move, head, send, proceed, travel, ride, advance, return, come, come back, go back, back to, make for, make their way, set off, set out, push, enter, take?, bring,
    dispatch, journey, off to, relocate, withdraw, retreat, fall back, pull back, occupy, attack?, capture, get?, scout?
  walk: on foot, stroll, slowly, at a walk, easy pace, normal pace, normal speed, take their time, no hurry, amble
  march: quick march, forced march, briskly, brisk
  go.run: sprint, dash, rush, race, gallop, hurry, full speed, top speed, flat out, at the double, as fast as possible, as fast as they can, fast?, quickly?, leg it
  engage: >-
    attack, fight, attack anyone, attack any enemies, attack any enemy, attack anything, attack on sight, attack enemies, fight anyone, fight anything,
    fight any enemies, engage any enemies, engage any enemy, engage anyone, engage enemies, kill anyone, weapons free
  patrol: make a round, do the rounds, do a round, circuit, loop, sweep, tour, circle, go round, go around, back and forth
  wait: >-
    rest, stay, stay put, hold, remain, halt, camp, sit, sit tight, stand, stand by, stand down, sleep, recover, guard, defend, garrison, idle, pause, do nothing, does nothing,
    no move, dont move, doesnt move, not move, isnt moving, arent moving, where they are, where it is, in place, take a break, day off
  shadow: follow, tail, track, trail, stalk, spy on, keep an eye on, keep tabs on, watch, observe
  work: >-
    cut, chop, fell, quarry, mine, dig?, labour, labor, harvest, gather, log, cut wood, cut timber, cut trees, cut stone, cut lumber, cut down trees, chop wood, chop trees, chop timber,
    chop down trees, fell trees, fell timber, gather wood, gather stone, quarry stone, mine stone, woodcutting, lumberjack
  build: dig, construct, erect, put up, throw up, raise, make, fortify
  ditch: trench, moat
  palisade: fence, stockade
  wall: stone wall, rampart
  load: pick up, take, take on, draw, collect, grab, load up, carry, fetch, stock up, pack, get?, bring?, resupply, withdraw
  unload: drop, drop off, leave, deposit, dump, store?, deliver, offload, put down, put?, stash, hand in, unpack, drop down, put into, store away, hand over?
  food: rice, ration, supply, supplies, provision, grain, koku
  wood: timber, lumber, log
  ore: iron, iron ore
  stone: rock
  armour: armor
  ashigaru-armour: ashigaru armor
  arquebus: gun, musket, matchlock, teppo, arquebuses
  sword: katana
  spear: yari
  cart: wagon
  rowing-boat: rowboat, row boat, boat
  make: forge, craft, produce, manufacture, smith, blacksmith, build, cast, create, knock out
  issue: give, hand out, equip, arm, distribute, kit out, outfit, dish out
  hire: recruit, employ, enlist, take on, engage?, sign up, pay?, get?, buy?
  trade: barter, swap, exchange, market?
  trade.buy: buy _, purchase _, get _
  trade.sell: sell _, flog _
  plant: sneak, hide, infiltrate, smuggle, insert, embed, undercover, seed, settle, spy?, peasant?, put?, place?
  raid: rob, plunder, pillage, loot, steal, sack, ransack, pinch, nick, harry, drain, burgle, hit?, attack?
  against: on _, from _, vs _, versus _

  # Armies.
  buy: >-
    purchase, recruit, hire, raise, muster, acquire, add, new unit, new squad, new?, order?, get?, requisition, bring in, enlist, spend?, train, commission, levy?, want?, reinforcement?
  enlist: >-
    add, include, enter, put down, put me down for, take?, field?, bring?, recruit, buy, sign up, list?, register, new unit, want?
  subject: called _, named _, name _, call it _, call them _, known as _, under the name _, to be called _, to be named _
  top-up: >-
    reinforce, replenish, refill, restock, replace, replace losses, replace casualties, replace the losses, replace the dead, replacement, rebuild, restore, refit, bring back up,
    back to full, back up to full, up to full, full strength, up to strength, make good, bulk up, bulk out, beef up, fill up, top?, add?, heal, repair, expand, recruit replacements, buy replacements, buy back, bring up to, get back to, replacements for
  equip: give, arm, fit, kit, kit out, outfit, upgrade, issue, wargear, buy?, purchase?, get?, add?, take?
  combine: merge, join, join up, amalgamate, consolidate, fold, absorb, unite, put together, fuse, blend, rejoin, make one
  combine.subject: into _
  merge: combine, join, join up, join forces, link up, amalgamate, consolidate, fold, absorb, unite, regroup, put together, become one, rejoin, reunite, meet up, absorb, fuse, blend
  merge.subject: into _
  split: split off, detach, break off, break away, peel off, hive off, separate, divide, form, new banner, new force, new column, new army, new group, raise, create, spin off
  transfer: move?, pass, hand, give, shift, reassign, switch, swap, send?, attach, join, put?, add?, hand over, move across, move over, second?
  raise: new army, muster, create, form, recruit, levy, found, build?, start?, boost, improve, increase, upgrade?, level up, bump, promote, advance?
  Weapon Skill: ws
  Ballistic Skill: bs
  Strength: str
  Leadership: ld
  Initiative: init
  hero: led by _, leader, under _, commanded by _
  assign: join, attach, reassign, transfer, lead, put?, send?, go?, move?
  rename: >-
    re name, new name, change name, change the name, name change, call, name?, known as, rechristen, retitle, be called, now called, are called, is called, dub, known, be known, will be known, now known, renamed, name is now, baptise, christen
  disband: dismiss, dissolve, get rid of, scrap, retire, stand down, drop, lose?, remove, delete, let go, sack
  summon: call, call in, call up, conjure, bring in, bring, invoke, deep strike, manifest, materialise
  list: lodge, lodge list, army list
  baggage: baggage train, bench, reserve
  classify: how many picks, what pick, classification, how many picks is, how many picks for, how many picks does, how many picks would, picks for, picks is, what does it count as
  lose: remove, casualty, march casualties, take off, drop, sacrifice, lost, straggler
  field: put on the table, bring, commit, deploy, use only, fight with, on the table, on the field, only bring, only use, only put, play with, use?
  accounts: income, bookkeeping, finances, budget
  scout: >-
    recce, reccy, recon, reconnoitre, reconnoiter, reconnaissance, spy, spy on, survey, explore, investigate, check, check out, look, have a look, take a look, find out, see what,
    probe, sneak, snoop, peek, search, inspect, send?
  resources: resource, yield, riches, wealth, income, picks, what its worth, what it yields, what it produces, loot
  battlefield: terrain, ground, scenery, lie of the land, lay of the land, landscape, battle field, battleground
  scout.troops: enemy troops, enemy forces, enemies, defenders, garrison, who is there, whos there, what troops
  ally: alliance, allied, pact, team up, join forces, make peace, side with, friends with, treaty, partner
  renounce: >-
    break alliance, break the alliance, break my alliance, break our alliance, break off, break with, end alliance, end the alliance, end my alliance, end our alliance, cancel the alliance,
    cancel my alliance, cancel alliance, betray, no longer allied, no longer allies, alliance is over, alliance is off, declare war, leave the alliance, break?, dissolve, terminate

  # Realms.
  invade: >-
    take, claim, capture, occupy, seize, conquer, annex, grab, attack, enter, expand, move, go, march, advance, head, send, push, invasion, colonise, colonize, assault?, storm?
  siege: besiege, lay siege, lays siege, storm, assault, attack, take, capture, conquer, seize, sack, seige, invade?, march?, move?
  interdict: >-
    surround, encircle, cut off, isolate, starve, starve out, blockade, choke, strangle, harass, interdiction, cut the income, cut its income, cut off the income, cut income,
    cut supply, cut the supply, cut supplies, deny income, stop its income, stop the income, stop it earning, earns nothing, no assault, no income, besiege?
  guard: >-
    defend, protect, hold, stay, stay put, garrison, stand guard, keep watch, watch, watch over, remain, sit, sit tight, dig in, cover, wait, rest, defence, defense, where he is, where she is,
    where they are, where it is, stay home, in place, no move, dont move, doesnt move, do nothing, does nothing
  upgrade: build, construct, erect, found, put up, raise, make, turn into, develop, improve, establish, fortify, convert, buy?
  fortress: fort, castle, stronghold, keep?
  tower: watchtower, watch tower
  town: village?, city?, settlement?
  recruit: hire, enlist, raise, muster, draft, sign, sign up, get?, buy, take?, pick?, want?, new army, new hero, employ
  choosing: led by _, under _, prefer _, first choice, pick _, or _, else _, otherwise _, failing that _
  realm-hero: hero?
  realm-army: army?, regular army, normal army
  raid-army: raiders, raiding army, raiding party, raider army
  launch: new fleet, build a fleet, build fleet, buy a fleet, commission, fleet?, new ship, new navy, christen
  sail: set sail, put to sea, go to sea, to sea, at sea, cast off, weigh anchor, embark, leave port, ship out, ferry, to the sea, out to sea, sail out, out of port, aboard?, board?
  dock: return to port, back to port, go home, come home, sail home, return home, head home, moor, berth, make port, put in, harbour, disembark, home?, in port, to port, into port, in harbour, in harbor, to harbour
  assault: land, landing, invade, attack, storm, amphibious, hit the beach, take?, land at, land on, put ashore, go ashore, disembark?
  blockade: close, block, bottle up, shut, shut down, seal, seal off
  tactics: tactic, tactic points, tactical points, tp, spend?
  game: friendly, friendly game, table game, practice game, side game, pick up game, pickup game, played, tabletop game, challenge

  # Battles.
  result: outcome, score?, verdict, battle report, batrep, ended?, finished?
  winner: >-
    _ won, won by _, _ win, win for _, win to _, _ victory, victory for _, victory to _, victory goes to _, victor, _ victorious, _ beat, beaten by _, defeated by _, _ defeated, _ tabled,
    tabled by _, _ thrashed, _ crushed, _ smashed, _ hammered, _ stomped, _ battered, _ trounced, _ slaughtered, _ triumph, _ prevailed, _ took it, _ takes it, _ took the win,
    _ carried the day, _ took the day, _ came out on top, _ edged it, _ nicked it, _ held the field, went to _, goes to _, lost to _, lose to _, loss to _, lost against _, give it to _,
    award it to _, in favour of _, in favor of _, congrats to _, congratulations to _, ~ lost, ~ lose, ~ loss?, ~ loser, loser ~, loss for ~, defeat for ~, ~ got beaten, ~ got beat,
    ~ was beaten, ~ were beaten, ~ was defeated, ~ were defeated, ~ got tabled, ~ was tabled, ~ got thrashed, ~ got smashed, ~ got crushed, ~ got hammered, ~ got stomped, ~ got wrecked,
    ~ got battered, ~ got destroyed, ~ got slaughtered, ~ defeat?, _ got the better of, _ wiped the floor, _ destroyed?, _ massacred, _ routed?, _ gets the win, _ got the win, _ takes the win, _ had the better
  draw: >-
    drew, drawn, tie, tied, stalemate, dead heat, honours even, honors even, all square, even?, level?, deadlock, no winner, nobody won, no one won, nobody has won, neither won,
    neither side won, neither of us won, inconclusive, neither of us
  minor: narrow, narrowly, marginal, slight, close?, small?, only just
  major: crushing, decisive, decisively, massive, huge, heavy, heavily, big, total?, massacre, rout, landslide, badly, overwhelming
  losses: lost, lose, loss, casualty, death, cost me, cost us, suffered, kills, took?, down?, minus?
  losses.models: down to ~, reduced to ~, ~ left, ~ survivors, ~ survived, ~ remaining, ~ remain, ~ standing, ~ still standing, ~ models left, ~ men left
  losses.subject: >-
    _ died, _ dead, _ fell, _ killed, killed _, _ kia, _ slain, slew _, _ perished, _ removed, _ cut down, _ shot, shot _, took out _, _ taken out, _ bit the dust, _ bought it, _ went down, accounted for _
  losses.models=all: >-
    wiped out, wiped, destroyed, annihilated, obliterated, eliminated, slaughtered, massacred, all dead, all died, all gone, all killed, to a man, to the last man, no survivors,
    killed?, died?, dead?, slain?, fell?, gone?, was killed, got killed, is dead, was slain, has died, has fallen, was taken out, kia?, is down?, taken out?
  losses.destroyed=all: destroyed, wrecked, blown up, blew up, exploded, knocked out, brewed up, write off, written off, killed?, dead?, died?
  losses.none: >-
    no losses, no loss, no other losses, no further losses, no more losses, no casualties, no other casualties, zero losses, zero casualties, 0 losses, 0 casualties, nil losses,
    without loss, without losses, without a loss, without casualties, without a scratch, without losing anyone, without losing a single model, without losing a model, without losing a man,
    lost nothing, lost nobody, lost no one, lost none, lost no models, lost nothing else, nothing lost, nothing else lost, none lost, nobody died, no one died, nothing died, nobody else died,
    no one else died, nothing else died, nobody was killed, no dead, no deaths, didnt lose anyone, didnt lose anything, didnt lose any, didnt lose a single, didnt lose a model, didnt lose a man,
    didnt lose a thing, did not lose anyone, did not lose anything, did not lose any, did not lose a single, didnt take any, unscathed, unharmed, untouched, intact, everyone survived, all survived, thats all the losses, all the losses, no others
  penetrating: pen, pens, penned, penetrated, penetration, penetrating hit, pen hit
  glancing: glance, glanced, glancing hit
  ordnance: ordinance, ordnance hit
  immobilised=1: immobilised, immobilized, immobile
  losses.fallen: _ fell, _ died, _ dead, _ killed, _ slain, _ went down, killed _, slew _, _ kia
  fled: flee, ran, ran away, ran off, run off, run away, routed, broke, legged it, bolted, scarpered, left the table, fell back off, panicked, bottled it
  seized: took the objective, held the objective, objective, captured, claimed, grabbed, secured, took?, held?, obj
  kill: killed, destroyed, took out, wiped out, slew, honours, honors, kill points, blew up, kill credit, credit?, scalp, bagged
  agree: >-
    agreed, accept, accepted, confirm, confirmed, concur, approve, approved, correct, accurate, thats right, that is right, is right, looks right, sounds right, seems right, all right, about right,
    spot on, no objection, no objections, no complaints, no dispute, no argument, no arguments, no issues, no problem with, cant argue, happy with, fine by me, fine with me, good with me, ok by me, ok with me, sign off,
    signed off, checks out, matches, tallies, what happened, seconded, verified, yes?, yep?, yup?, yeah?, aye?, ok?, okay?, fine?, true?, all good?, looks good?, sounds good?, fair enough?, ack, acknowledged, acknowledge, no quibbles, as reported, stands?, right?
  dispute: >-
    disagree, dont agree, do not agree, cant agree, dont accept, do not accept, contest, challenge, object, objection, protest, reject, appeal, deny, wrong, incorrect, inaccurate, untrue,
    false, not right, not correct, not true, not accurate, isnt right, isnt correct, isnt true, not what happened, not how it went, not how it happened, never happened, didnt happen, nonsense, rubbish,
    negative, no way, doesnt look right, doesnt sound right, doesnt seem right, cant be right, dont think thats right, mistake?, error?, no?, nope?, nah?, lie?, lying?, never played, never even played, didnt play, havent played, have not played, hasnt been played, cannot accept, cant accept, cannot agree, not accept
  concede: >-
    concession, forfeit, surrender, give up, give in, yield, capitulate, throw in the towel, white flag, walkover, abandon, can have it, can have the win, let him have it, let her have it,
    give him the win, give her the win, give them the win, resign?
  dice: roll, roll for it, roll off, roll it, dice it, dice off, auto resolve, autoresolve, auto, simulate, at random, randomly, let the computer, let the system, flip a coin, coin toss
  available: >-
    availability, avail, free, can do, could do, can play, could play, can make, could make, can manage, able to play, up for, good for, works, work for me, suits, happy to play, ready to play,
    how about, what about, around?, offer, propose, suggest, play?, fine?, ok?, good?

  # Any campaign.
  cancel: >-
    scrub, scratch, scrap, withdraw, retract, rescind, revoke, annul, undo, delete, remove, drop, ignore, disregard, forget, forget about, take back, call off, belay, abort, void, clear, wipe, bin, ditch, strike,
    strike out, cross out, cross off, take off, take out, never mind, nevermind, countermand, nix
  cancel.subject=all: start again, start over, clean slate, ignore my last email, ignore my last message, ignore my previous email, ignore my last mail, ignore my orders, cancel my orders, scrap my orders, withdraw my orders, scrub my orders, clear my orders
  ready: >-
    done, finished, complete, completed, all set, all done, good to go, thats all, that is all, thats it, that is it, thats me, thats everything, that is everything, thats my turn, thats the lot, thats my lot,
    thatll do, end turn, end my turn, end of turn, end of orders, eot, turn over, nothing else, nothing more, nothing further, nothing to add, nothing to do, nothing to order, nothing from me, nothing this turn,
    no orders, no more orders, no other orders, no further orders, no changes, pass, skip, skip me, submit, submitted, lock in, locked in, lock it in, finalise, finalize, final?, rdy,
    no need to wait, dont wait for me, do not wait for me, run the turn, run it, crack on, carry on, lodge, go ahead?, turn to run, turn can run, thats my list, list is done, list is complete, list is final, end of my go, end of my turn, that will be all, thatll be all, go?, proceed?
  status: >-
    what do i owe, what do i need to do, what do i still need to do, what do i have to do, what have i ordered, what have i sent, what have i submitted, what did i order, what did i send,
    what orders, which orders, what are my orders, what stands, whats left, what is left, whats left to do, whats outstanding, what is outstanding, whats due, where do i stand, where are we,
    where do we stand, where things stand, state of play, sitrep, summary, recap, my current orders, current orders, orders so far, standing orders, show my orders, list my orders,
    did you get my orders, have you got my orders, who are we waiting, who are we still waiting, who were waiting, who were still waiting, who we are waiting, who we are still waiting, who is missing, whos missing,
    who owes, who still owes, who hasnt, who has not, who still hasnt, who has submitted, whos submitted, whos left, whos late, who is late, whos outstanding, progress, when is the deadline, whens the deadline, waiting on?, waiting for?, what ive ordered, what i have ordered, what i ordered, what ive sent, got my moves, got my orders, get my moves, show me?, remind me?
  help: >-
    commands, list of commands, list of orders, list the commands, what commands, which commands, syntax, cheat sheet, how do i give orders, how do i write orders, how do i send orders,
    how does this work, what can i do, what can i order, what orders can i, what are my options, what do i type, what do i write, instructions?, show me?, send me?, how do i?, how to?, confused?, what orders are available, which orders are available, available orders, available commands, possible orders, what orders exist, list orders, which orders can i, how do i order, how to give orders, how to write orders, how to play
  rules: rulebook, rule book, rules pack, campaign pack, ruleset, manual, send me?, show me?
  report: resend, re send, briefing, brief, turn report, turn sheet, my map, the map?, send again, whole game, full picture, overview, everything?, where are my, where is everyone, where is everything, never got?, didnt get?, didnt receive?, never received?, never arrived?, havent had?, havent received?, cant find?, send me?, show me?, lost my?
  format: emails?, mails?, reports?, switch?, without html
  text: plain, plain text, plaintext, text only, no html, txt, no pictures, no images, without html, without pictures, without images
  html: rich text, with pictures, formatted
  timezone: time zone, tz, time?, zone?
  new-token: >-
    new key, new code, new link, fresh token, fresh key, reset token, reset my token, reset my key, change my token, change my key, replace my token, replace my key, token?, compromised, leaked, reply address, seen my token, seen my key, secret address, new password, new reply address
  away: >-
    holiday, hols, vacation, on leave, abroad, out of town, out of the country, out of office, ooo, afk, absent, absence, unavailable, not available, not around, wont be around, wont be here,
    travelling, traveling, trip, offline, in hospital, off?, gone?, busy?
  back: im back, am back, back now, back early, back home, home again, returned, no longer away, not away any more, not away anymore, back from
  deputy: >-
    deputise, deputize, stand in, standin, substitute, sub, proxy?, cover for me, covering for me, cover me, play for me, playing for me, take over, fill in, look after, caretaker, delegate, in my place, on my behalf
  address: email, e mail, email address, new address, mail?, write to me, reach me, contact me
  add-address: >-
    also use, also write from, also send, also email, also accept, second address, second email, other address, other email, another address, another email, extra address, extra email,
    additional address, additional email, add address, add email, add, work email?, work address?, as well?, too?
  drop-address: remove, delete, drop, stop using, stop sending, forget, no longer use
  resign: >-
    quit, drop out, dropping out, pull out, bow out, leave the campaign, leave the game, withdraw from the campaign, withdraw from the game, count me out, im out, i am out, remove me, take me out,
    take me off, unsubscribe, retire, step down, step away, stop playing, cant continue, cant carry on, call it quits, resignation, give up?, withdraw?, leave?, my last turn, abandon the campaign, abandon the game, out of the campaign, exit the campaign, leave the league, stop to play, no longer play, no longer wish to play, dont want to play, do not want to play, want out, drop me, bowing out, retire from
  tell: >-
    message, msg, dm, pm, say to, write to, note to, note for, word to, pass on, pass this on, pass along, forward, relay, inform, notify, warn, remind, let?, ask?, know?, convey, transmit, signal, communicate, advise, let know, please say, send word, send a message, send a note, pass to
  tell.subject=everyone: announce, announcement, broadcast, to everyone, to all players, to all?, notice?
  story: gazette, newsletter, narrative, fluff, tale, chronicle, lore, headline, press release, publish, print, propaganda, write up
  share: send my report, copy of my report, forward my report, show my report, see my report, my report to, show my map, send my map, see my map, share my report, share my map

  # The referee.
  approve: >-
    approved, accept, accepted, agree, agreed, confirm, confirmed, go with, go ahead, as proposed, as suggested, suggestion, proposal, recommendation, default, rubber stamp, sign off, lgtm, happy with,
    ok?, okay?, yes?, yep?, yeah?, fine?, good?, looks good?, sounds good?, allow?, will do?
  rule: ruling, resolve, decide, decision, verdict, judge, judgement, adjudicate, call it, settle?
  rule.say: answer _, reply _, tell _
  settle: overrule, override, correct the result, change the result, rule?, resolve?
  uphold: side with _, believe _, go with _, _ is right, _ was right, _ stands, back _, find for _, agree with _
  strike: throw out, thrown out, throw it out, bin, scrap, void, discard, annul, strike out, struck, replay, re play, refight, play again, play it again, play the game again, rematch, disregard, chuck
  carry: carry over, carried over, roll over, postpone, defer, hold over, more time
  forfeit: walkover, no show
  excuse: excused, let off, let him off, let her off, let them off, forgive, pardon, no penalty, let it slide, waive
  noted: acknowledged, acknowledge, ack, seen, dismiss, no answer, no reply
  say: answer _, reply _, respond _, tell him _, tell her _, tell them _, response _
  allow: permit, let?, accept?, allowed, thats allowed
  refuse: deny, denied, reject, disallow, decline, forbid, not allowed, veto
  release: send it out, send them out, send out, publish, let it go
  picks: count as _, counts as _, treat as _, class as _
  extend: >-
    extension, prolong, postpone, delay, push, push back, put back, move back, more time, extra time, another?, extra?, more?, longer, give everyone, give them, deadline?, add?
  deadline: due, due date, cut off, cutoff, closes, closing date, orders by, orders in by
  pause: freeze, suspend, halt, on hold, stop the clock, stop the game, stop the campaign, hold the game, hold the clock, hold everything, hiatus, time out, timeout, take a break, on ice, break?
  resume: unpause, un pause, unfreeze, restart, start again, start the clock, clock back on, continue, carry on, back on, game on, pick up again, get going again, off hold, unsuspend, get back to it, back in business, start up again, get things moving
  run: process, resolve the turn, execute, advance the turn, force the turn, close the turn, end the turn, push the turn, next turn now, crank, kick off, dont wait, run early, resolve now, process now
  undo: >-
    undo the last turn, undo last turn, undo that turn, roll back, rollback, roll back the last turn, roll back last turn, revert, revert the last turn, revert last turn, rewind, reverse, take back,
    take back the last turn, go back a turn, go back one turn, back a turn, redo the turn
  queue: >-
    to do, to do list, todo, inbox, pending, my list, open items, open questions, outstanding items, backlog, in tray, needs my attention, waiting for me, waiting on me, need to rule, need to decide,
    what do i need to do, anything for me, digest
  for: on behalf of, in the name of, phoned, rang, texted, called in, told me, asked me, asks, wants, says, orders for, orders from, enter for, by phone, by text, whatsapp
  set: >-
    correct?, fix, adjust, change?, make?, should be, should have, should be on, s/b, ought to be, supposed to be, meant to be, put?, move?, relocate, teleport, reset, update, bump, give, award, add, credit,
    refund, dock, deduct, subtract, fined, take?, charge, penalise, penalize, reduce, increase, knock, gets?, grant?, pay
  treasury: _ points, points, pts, gold, money, funds, cash, balance, bank, coins, credits, crowns, budget
  experience: xp, exp
  misses: missed turns, strikes, warnings
  force: unit _
  add: give, grant, new unit, free unit, gets?, spawn, create
  remove: kick, kick out, drop, boot, eject, expel, delete, take out, eliminate, get rid of, has left, has quit, dropped out, is out, is leaving, quit, withdraw, disband
  grant: give, award, hand, assign, transfer, belongs, goes to, should be, should own, owns, gets?, should have, cede
  admit: add, new player, newcomer, let in, sign up, invite, enrol, enroll, register, join, joining, welcome, bring in
  reinstate: bring back, let back in, back in, restore, readmit, re admit, rejoin, return, is back, put back, unremove, revive
  hand-over: take over, takes over, taking over, taken over, replace, replacement, hand, pass, transfer, inherit, give?
  second-referee: second ref, assistant referee, assistant ref, co referee, co ref, deputy referee, deputy ref, backup referee, backup ref
  terrain: make?, change?, should be?, turn into?
  urban: city, town, built up
  woods: forest, wood, woodland, trees
  end: >-
    finish, wrap up, wind up, close the campaign, close the game, call it a day, call time, game over, campaign is over, campaign over, conclude, terminate, shut down, stop the campaign for good, to an end, to a close
  preview: check each turn, see each turn, review each turn, look over, see the turn first, hold each turn
  "on": enable, switch on, turn on
  "off": disable, switch off, turn off, stop, no more
  standings: table?, league table, leaderboard, leader board, rankings, scores, scoreboard, who is winning, whos winning, who is ahead, whos ahead, who is in the lead, whos in the lead
  prices: price list, points list, points values, what can i buy, shop, catalogue
  muster: table list, check my list

# Each item is a verb, a keyword or VERB.KEYWORD. The subject's keyword is `subject`.
hints:
  # Verbs that are irreversible or seen by others. Outside the documented syntax they are only proposed.
  confirm_first: >-
    concede, resign, away, story, tell, share, deputy, address, add-address, drop-address, new-token, rename, ally, renounce, disband, classify, merge, combine
  referee_confirms_first: >-
    run, undo, end, remove, hand-over, reinstate, admit, allow, for, amend, set, add, grant, terrain, tile, capital, stock, people, settle, stage, roll,
    second-referee, referee-plays, deadline, report, tactics, price
  # Verbs that describe the past, and others that may be written in the past tense.
  reports: result, losses, fled, seized, kill, game
  past_tense: dispute, agree, rule, settle, for, remove, set, ready, status
  # Verbs that only ask for information, and so may be put as questions.
  queries: status, help, rules, queue, report, classify, standings, prices
  # Verbs that are read only in the documented syntax. A question reaches the referee without `ask`.
  documented_only: ask, confirm
  # The verb that is proposed for a line that objects.
  objections: dispute
  # A value for one of these, with its keyword, is enough to identify its verb.
  implies_verb: >-
    move.to, move.style, go.to, go.walk, go.march, go.run, result.winner, result.draw, result.defeat, losses.models, losses.wounds, losses.points, losses.fallen,
    losses.penetrating, losses.glancing, losses.ordnance, buy.cost, enlist.cost, equip.cost, upgrade.to, build.a, scout.task, set.treasury, extend.hours, extend.days, extend.weeks,
    rule.winner, rule.draw, rule.uphold, rule.strike, rule.dice, rule.carry, rule.forfeit, rule.excuse, rule.miss, rule.noted, rule.say, rule.allow, rule.refuse, rule.release, rule.picks,
    settle.winner, settle.draw, game.winner, game.draw, recruit.choosing, raise.stat, losses.destroyed, losses.immobilised, list.baggage, stage.mission, stage.attacker, stage.defender, buy.points, enlist.points, set.models, set.wounds, set.experience, set.misses, terrain.is, tile.has, hire.a
  # Any value for one of these is enough to propose its verb.
  suggests_verb: invade.at, siege.at, interdict.at, guard.at, timezone.subject, deputy.subject, address.text, move.to, go.to, losses.models, losses.points, address.subject, rule.say, for.text, recruit.choosing, enlist.type, set.at
  # Optional fields whose values need no keyword, and those whose values always need one.
  keyword_optional: >-
    at, count, losses.models, losses.points, losses.of, losses.fallen, top-up.models, scout.models, enlist.models, enlist.cost, set.force, set.treasury, remove.force, grant.to, sail.with,
    new-token.subject, owner, roll.for, buy.models, equip.cost, admit.faction, rule.say
  keyword_required: step, rank, start, least, limit, aboard, go.via, away.from, deputy.from, settle.turn
  # Fields that are optional in the documented syntax only because another field can stand for them.
  required: away.subject
  # A missing name of one of these kinds is not asked for if only one is possible.
  implied_kinds: battle, item, topic
  defaults_to_origin: top-up.at
  # If the rules reject an order without one of these, a choice is asked for, and a number is taken to be 1.
  repairs_rejection: buy.models, buy.type, buy.slot, enlist.models, enlist.type, enlist.slot
  sequence_numbers: step
  # What a field of free text holds.
  dates: away.subject, available.text, deadline.subject, deputy.from, deputy.until
  contacts_or_players: deputy.subject, second-referee.subject
  periods: away.subject
  contacts: >-
    address.subject, address.text, add-address.subject, drop-address.subject, deputy.subject, allow.text, hand-over.to, second-referee.subject, admit.email
  battles: settle.subject
  queue_items: approve.subject, rule.subject
  time_zones: timezone.subject
  unused: away.from, away.until
