brief_element:
  objective: Objective
  format: Output format
  sources: Tools and sources
  limits: Limits
brief_reason:
  objective:
    found: It says what to find.
    missing: Nothing says what to find. Name a subtopic, or ask a question.
    hollow: The heading has no subject behind it. Name a subtopic, or ask a question.
    vague: It asks for research, but not on what. The worker cannot see your plan, so name the subject.
  format:
    found: It says what the reply must look like.
    missing: Nothing says what to send back. Ask for a shape and a size, such as claims with doc_id in 2,000 tokens.
    hollow: The heading has no shape or size behind it. Ask, say, for claims with doc_id in 2,000 tokens.
  sources:
    found: It says what to rely on.
    missing: Nothing says what to rely on. Name the tools (buscar, leer), or say which sources count.
    hollow: The heading has no tool or source behind it. Name buscar and leer, or say which sources count.
  limits:
    found: It says where to stop.
    missing: Nothing says where to stop. Cap the tool calls, or say what is not this worker's job.
    hollow: The heading has no limit behind it. Cap the tool calls, or say what is not this worker's job.
brief_overlap:
  subtopic: "{workers} overlap on {subtopic}. They may read the same documents, and the supervisor pays for every reply."
  wording: "{workers} are asked for nearly the same thing, so they may read the same documents."
  aimless: "{workers} have no objective, so nothing keeps them off the same documents."
brief_reading:
  count: "Elements found: {found} of 4."
  found: found
  missing: missing
  max_tokens: "reply of at most {amount} tokens"
  max_calls: "tool calls capped at {amount}"
  wants_ids: cites each doc_id
  checks_sources: skips hearsay
  stays_on_topic: follows no cross-references
  forbidden: writes no report
  obeys: "The simulated worker will keep to: {rules}."
  too_long: "“{name}” has {size} characters, and a brief may have {limit}. Give one worker's brief in each file."

# The reader's vocabulary: regular expressions between commas, in lower case with no accents, matched as whole words.
# `~` stands for up to four words and `<name>` for another list. The lists of all languages are used together.
brief_numbers: >-
  zero=0 one=1 single=1 two=2 couple=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 eleven=11 twelve=12 dozen=12
  thirteen=13 fourteen=14 fifteen=15 sixteen=16 seventeen=17 eighteen=18 nineteen=19 twenty=20 thirty=30 forty=40
  fifty=50 sixty=60 seventy=70 eighty=80 ninety=90 hundred=100 thousand=1000 k=1000
brief_topics:
  route: routes?, itinerar(?:y|ies), landfalls?, ports of call, stopovers?, navigation
  crew: crews?, crewm[ae]n, sailors, seamen, personnel, officers, muster
  financing: financ\w+, fund(?:s|ed|ing|ers?), loans?, backers?, investors?, lenders?, money, who paid
  ships: ships, vessels, shipbuilding, shipyards?
  provisions: provision(?:s|ing), food, rations, supplies, victuals
  sickness: sickness(?:es)?, diseases?, illness(?:es)?, scurvy, health
  mutiny: mutin\w+, rebellion, revolt
  trade: trad(?:e|ed|ing), commerce, spices?, barter
  storms: storms?, gales?, weather, shipwrecks?
  homecoming: homecoming, return (?:voyage|journey|trip|home), voyage home
# What the simulated worker searches for when a brief in another language names the subject.
brief_glossary:
  route: route
  crew: crew
  financing: financing
  ships: ships
  provisions: provisions
  sickness: sickness
  mutiny: mutiny
  trade: trade
  storms: storms
  homecoming: homecoming
brief_words:
  # Headings
  heading_objective: >-
    objectives?, goals?, task, mission, aim, purpose, (?:research )?question, (?:sub)?topic, subject, focus, assignment,
    what to (?:find|research|do), what i need
  heading_format: >-
    (?:output|response|reply|answer|return|report) format, format(?:ting)?, (?:expected )?output, deliverables?, returns?,
    response, reply, what to (?:return|send back), length
  heading_sources: >-
    (?:allowed |available |permitted )?(?:tools?|sources?|resources)(?: (?:allowed|to use|guidance))?, where to look
  heading_limits: >-
    (?:task )?(?:limits?|boundaries), limitations, constraints?, restrictions?, budget, scope, rules, guardrails, bounds,
    when to stop
  heading_forbidden: >-
    do not, don'?ts?, never, avoid, exclude, exclusions, out of scope, off limits, forbidden, not allowed, you must not,
    what not to do
  heading_other: context, background, notes?, role, examples?, brief, tone
  heading_tail: of (?:the|this|your), for, on, you
  heading_lead: your, the, main
  and: and, or

  # How a sentence is built
  joiner: and, but, then, so, while
  opener: >-
    please, also, just, only, always, then, first, finally, now, you (?:must|should|may|can|will|need to|are to|have to),
    make sure (?:to|you), be sure to, remember to
  order: >-
    use, using, rely, stay, stick, stop, keep, make, cite, citing, include, write, be, limit, spend, leave, trust, do,
    feel free, you (?:may|can), take, put, add, finish, that's, that is, it's
  negation: >-
    not, no, never, don'?t, doesn'?t, mustn'?t, shouldn'?t, can'?t, cannot, won'?t, without, avoid\w*, nothing, neither,
    skip\w*, ignor(?:e|ing), exclud(?:e|ing), omit, discard, disregard, except, leave (?:out|aside), leaving (?:out|aside),
    rather than, instead of, refrain from, forbidden to, stay (?:away from|out of|off), steer clear of, forget about,
    apart from, other than, distrust, beware of, filter out, reject, keep (?:out of|away from|off)
  false_negation: >-
    (?:do not|don'?t|never) (?:forget|fail|hesitate|leave out|skip|omit|ignore|exclude), not (?:only|just), no (?:more|longer) than, not more than,
    nothing but, no matter
  aside: >-
    except, excluding, but not, rather than, instead of, apart from, other than, leaving (?:out|aside), ignoring,
    without \w+ing
  waived: >-
    (?:not|n'?t) (?:needed|required|necessary|important), optional, unnecessary, (?:does not|doesn'?t|don'?t) matter
  indifferent: don'?t care, (?:any|whatever) format
  banned: (?:is|are) (?:forbidden|prohibited|banned|not allowed|off limits)
  placeholder: >-
    tbd, tba, fixme, n/a, xx+, lorem ipsum[\w ]*, fill (?:this |me |it )?in, to be (?:filled(?: in)?|written|added|defined|decided|determined|done),
    (?:goes|write|insert) ~ here
  template: here, your, insert, describe, specify, fill, write, what, which, how, e\.g, todo
  lax: >-
    whatever, whichever, anything, any \w+ (?:you|is|will|works), any (?:format|sources?|tools?), up to you, your (?:call|choice),
    as you (?:like|wish|see fit|prefer|want), as (?:many|much|long) ~ as, no (?:\w+ )?(?:limits?|restrictions?|constraints?|caps?|rules|boundaries),
    unlimited, none, feel free, (?:best )?judge?ment, common sense, too (?:long|much|many|far), overdo, worry,
    (?:not|don'?t) (?:limit|restrict), no need, don'?t (?:know|care), no idea, not sure, in particular, nothing special

  # Objective
  find: >-
    find(?: out)?, establish, research, investigate, determine, identify, discover, figure out, work out, look (?:into|for|up|at),
    dig (?:into|up), explore, study, examine, analy[sz]e, reconstruct, trace, track down, gather, collect, compile, extract,
    explain, describe, summari[sz]e, compare, cover, uncover, learn, search, focus(?: only)? on, concentrate on, report on,
    (?:want|need|like) to (?:know|understand), in charge of, responsible for, locate, calculate, map,
    (?:check|verify|confirm|see) (?:whether|if), get the, obtain, i (?:need|want) the, get me, fetch,
    pull (?:out|together|up), check(?: on| out)?(?= (?:the|who|what|which|how|why|where|when)),
    (?:curious|wondering) about, interested in, i wonder, read up on, go (?:over|through) the, review the, count the,
    name the, assess, estimate, piece together, pin down
  assigns: >-
    your (?:\w+ )?(?:objective|goal|task|job|mission|aim|topic|subtopic|assignment|subject)(?: here)? is(?: to)?, the (?:objective|goal|task|aim) is(?: to)?,
    your (?:part|piece|share|area|beat)(?: is|(?=:))
  asks: who, whom, what, which, how, why, where, whether, when (?:did|was|were)
  about: about, regarding, concerning, (?:information|info|data|details|facts|everything) on
  of: of, on, for, to, within
  deliver: >-
    return(?:ing)?, reply, respond, answer, send(?: me)?(?: back)?, give(?: me)?, report(?: back)?, deliver, provide, output,
    hand (?:back|in), bring(?: me)?(?: back)?, come back with, get back to me, present, produce, tell me, i (?:want|need|expect),
    i'd like, format, (?:output|response|result)s? (?:should|must), list, write(?! (?:the|your) (?:report|section)),
    put together, draw up, (?:make|build|create|prepare)(?: me)?(?= an? )
  generic: >-
    archives?, corpus, expeditions?, voyage, fleet, valdeolmos, magellan, (?:sub)?topics?, subjects?, themes?, matters?, areas?,
    things?, stuff, something, anything, everything, whatever, info, information, data, facts?, details?, findings?, results?,
    documents?, docs?, sources?, records?, files?, material, evidence, report, back, turns?, comes?, relevant, important,
    interesting, useful, key, main, good, great, best, nice, well, possible, general, assigned, given, usual, necessary, needed,
    job, work, works, worker, agent, supervisor, researcher, team, please, thanks?, help, bit, little, lot, around, deep, depth,
    thorough, careful, quick, complete, clear, specific, \w\w\w\w\w+ly, get, got, make, see, know, think, want, need, like, seems?,
    look, read, use, let, try, go, must, may, might, could, would, number, one, two, three, third, first, second, next, part,
    section, later, pending, none, nothing, test, blah, bla, foo, bar, asdf\w*, qwer\w*, etc, yes, okay, idk, sure, idea, done,
    fine, way, time, much, many, every, whole, right, previous, earlier, discussed, mentioned, happened, going, placeholder,
    text, tools?, tokens?, calls?, ids?, doc_ids?, buscar, leer, escribir_seccion, todo, else, us, elements?, four, also, story,
    history, fun, web, internet, anywhere, specified, standard, overview, situation, issue, content, aspects?,
    yet, helpful, accurate, precise, diligent, exhaustive, comprehensive, rigorous, excellent, quality, proper, appropriate, correct,
    asked, required, requested, expert, assistant, succeed, solve, problem, user, effort, care, depends, unknown, undefined, empty, blank,
    hello, hey, hi, instructions?, rules, steps?, plan, hear, ready, there, anyone, anybody, coming, soon, talked,
    spoke, agreed, ask, tell, said, same, above, below, usual, later, wip, dunno, add, put, decide

  # Output format
  shape: >-
    lists?, claims?, summary, tables?, paragraphs?, sentences?, statements, distillate, digest, timeline, outline, markdown,
    points, lines, items, one line, (?:short|brief|concise) (?:facts|findings|notes|answer|reply), chronology, recap,
    rundown, write up
  plain_shape: >-
    bullets?, bulleted, bullet(?:ed)? (?:points?|list), numbered list, json, csv, yaml, one (?:line|sentence|claim|fact) (?:per|each|a line),
    one per (?:line|row), (?:a couple of|a few|a handful of) (?:lines|sentences|paragraphs|facts|points), tl;?dr,
    one liners?, half a page
  long_shape: excerpts?, quotes?, quotations?, passages, verbatim, (?:full|whole|raw) (?:text|documents?)
  headed_shape: facts?, findings?, prose, plain text, columns?, fields?, xml, headings?, (?:a|the) (?:number|figure|date|name)
  shape_lead: as, in, into, use, using
  adjective: a, an, the, one, short, brief, concise, simple, single, numbered, plain, compact, only, just, few, key, markdown
  ids: >-
    doc(?:ument)?[ _]?ids?, ids?, identifiers?, citations?, cit(?:e|es|ed|ing),
    (?:with|its|their|give|include|name|note) (?:the |its |their |a )?(?:source|reference)s?(?! of), which doc\w*(?! (?:were|was|did)), doc(?:ument)? (?:it|they|each) (?:came|comes?) from, doc(?:ument)? references?,
    where each \w+ (?:came|comes|is) from

  # Tools and sources
  tool: buscar, leer
  tool_lead: use, using, with, via, through, call, tools?, only, have, run
  named_tools: >-
    (?:search|read)(?:ing)?(?: and (?:the )?read(?:ing)?)? tools?, us(?:e|ing) (?:only )?(?:the )?search,
    search(?: \w+)? (?:first|then) ~ (?:open|read)
  archive: >-
    corpus, archives?, documents?, docs, records?, sources, ledgers?, logs?, logbooks?, letters, contracts, papers, accounts, files
  only: >-
    only, solely, exclusively, nothing but, rely(?:ing)? on, stick to, base\w* ~ on, use, using, prefer, prioriti[sz]e, consult, trust, limit yourself to,
    comes? from, drawn? (?:from|on), backed by, supported by, grounded in, work from
  only_after: only, alone, exclusively
  trusted: >-
    (?:primary|official|original|first hand|reliable|verified|trusted|contemporary) (?:sources?|records?|documents?|accounts?),
    real (?:doc_)?ids, (?:verify|cross check|double check|check) ~ against
  untrusted: >-
    hearsay, rumou?rs?, gossip, second hand, unverified, internet, web, online, google, wikipedia, invent\w*, fabricat\w+,
    make (?:\w+ )?up, made up, guess\w*, (?:outside|external|prior|own|general|other) (?:knowledge|sources?|tools?), from memory, (?:go|look) elsewhere,
    outside (?:of )?(?:the|this) (?:corpus|archive), what you (?:already )?know, training data
  hearsay: hearsay, rumou?rs?, gossip
  doubted: >-
    (?:not|n'?t) (?:count|evidence|reliable|acceptable|a source|be trusted), unreliable, suspicio\w+, s[ck]eptic\w*,
    (?:grain|pinch) of salt, wary, careful with, watch out
  headed_source: search, read, bm25, database, web, internet, wikipedia, \w+_\w+

  # Limits
  cap: >-
    at most, max(?:imum)?, up to, (?:no|not) (?:more|longer) than, under, within, (?:less|fewer) than, below, limit(?:ed)?, cap(?:ped)?,
    budget, only, tops, or (?:less|fewer), stop (?:after|at), you (?:have|get), allowed, ceiling
  floor: at least, min(?:imum)?, more than, over, exceed\w*, beyond, or more, no (?:less|fewer) than
  each: each, per (?:claim|item|bullet|line|fact|point|document|sentence), apiece
  unit_tokens: tokens?, toks?
  unit_words: words?
  unit_characters: characters, chars
  unit_items: bullets?, bullet points, claims, lines, sentences, paragraphs?, items, points, pages?
  unit_calls: >-
    (?:tool |function )?(?:calls?|invocations?), tool uses?, steps, turns, iterations, times, lookups,
    tools?(?= (?:budget|limit|cap))
  unit_searches: search(?:es)?, quer(?:y|ies)
  unit_reads: reads?, documents?, docs?
  unit_time: minutes?, mins?, seconds
  unit_lead: tool, total, short, of, output, more, different, api, llm, model, function
  stay: >-
    (?:stay|keep|remain)(?:ing)? (?:\w+ly )?(?:within|inside|on|in|to) (?!(?:the |this )?(?:corpus|archive|budget)|\d|mind|a |touch|going|searching|reading|looking|(?:the )?limits|reason)\w+,
    stick(?:ing)? (?:\w+ly )?to (?!(?:the |this )?(?:corpus|archive|documents|records|facts|sources)|buscar)\w+,
    (?:limit|restrict|confine) (?:yourself|your \w+|the \w+) to (?!(?:the |this )?(?:corpus|archive)|\d|buscar)\w+,
    (?:focus|concentrate) (?:only|solely|exclusively|strictly) on, only (?:cover|research|investigate),
    only (?:your|this|that) (?:own )?(?:sub)?topic, (?:your|this|that) (?:sub)?topic only, nothing else, and nothing more, nothing but the (?!(?:corpus|archive|documents|facts|truth))\w+, no further(?=\W*$)
  stray: >-
    stray\w*, wander\w*, drift\w*, digress\w*, deviat\w+, off topic, tangents?, (?:cross )?references to, cross references?, follow\w* ~ (?:links|references|leads),
    (?:other|another|different) (?:workers?'?s?'? )?(?:sub)?(?:topics?|subjects?|areas?|themes?), anything else, everything else, the rest,
    (?:leave|leaving|outside|beyond|outside of) (?:your|the|this|that) (?:(?:sub)?topic|scope|subject), rabbit holes?,
    side ?track\w*, scope creep, detours?
  elsewhere: >-
    (?:another|other|a different) (?:worker|agent|researcher)s?, (?:someone|somebody) else\w*, not your (?:job|concern|task|business|(?:sub)?topic),
    not yours, out of scope, off limits, belongs? to (?:worker|[a-j]), (?:handled|covered) by, leave(?! out) ~ (?:to (?:worker|the other\w*|others|[b-j])|alone|out|aside),
    (?:worker [a-j]|[b-j]) (?:has|covers|handles|does|is (?:covering|doing|on)|will|takes)
  stop: >-
    stop (?:when|once|after|as soon as|at|if), finish (?:when|once|as soon as),
    (?:quit|halt|wrap up|give up) (?:when|once|after|as soon as|if)
  writing: >-
    (?:writ(?:e|ing)|draft(?:ing)?|compos(?:e|ing)) ~ (?:report|sections?), report writing, escribir_seccion, write anything, (?<=no )writing,
    (?<=not )write(?=\W*$), (?<=n't )write(?=\W*$)
  writes_elsewhere: >-
    (?:i|supervisor|lead)(?: will|'ll| alone)? writes?, leave ~ (?:writing|report) to, (?:report|writing) is (?:my|mine|not your|the supervisor), read only(?=\W*$)
  headed_act: >-
    (?:re)?read, open, follow, repeat, go, cover, research, investigate, include, speculate, delegate, analy[sz]e, edit, touch, opinions?
  linking: >-
    is, of, to, at, must, should, may, can, cannot, not, never, be, allowed, in total, budget, count,
    for (?:your|the) \w+, per \w+
  headed_limit: only, until, before, between, from \d+, at most, max(?:imum)?
  refused: >-
    (?:is|are|be|gets?) (?:cut|truncated|rejected|dropped|discarded|ignored|too (?:long|much|many))
  wonders: >-
    knows?, unclear, wonder(?:ing)?, not sure, question is, curious, asks?, asking
  half: >-
    half(?: a)?
  subject_noun: >-
    captains?, pilots?, gunners?, notary, surgeon, flagship, wages, prices?, costs?, debts?, cargo, cloves?, guns, repairs, trial, deaths?, survivors, islands?, ports?, strait, fevers?, salcedo
