classroom:
  how:
    start: "**To join a class,** open the address that your instructor gave you. **To teach one,** start the lab like this:"
    then: >-
      It prints an instructor passphrase and the address to share. Learners join with a code and a name. You can then
      take them with you from page to page, ask for predictions, watch a board of gates, and export the results.
  no_cookie: A class needs a cookie to remember you. Allow cookies for this site, open it in a tab of its own, and reload.
  class_code: Class code
  code_closed: Class code (joining is closed)
  personal_code: Personal code
  address: Join at
  qr: QR code to join the class. Click to enlarge.
  join:
    title: Join a class
    name: Your name
    student_id: Student ID (optional)
    student_id_help: Your instructor will say if they need it. It matches your results to the gradebook.
    privacy: Your instructor sees your name and your answers to gates and polls. Other learners do not.
    button: Join
  resume: {title: Joined on another device?, button: Resume}
  teach:
    title: Teaching?
    passphrase: Instructor passphrase
    help: It was printed in the terminal when the lab first started with `--classroom`.
    button: Sign in
    sign_out: Sign out
  member:
    class: Class
    name: You have joined as
    keep_code: "**Write down your personal code.** It brings back your work on another device. Keep it to yourself."
    what_now: >-
      When your instructor leads, this tab follows their page, settings and step. You can wander off and come back with
      the class bar's buttons. Polls appear on any page.
    tokens: "You may spend {tokens} tokens on the host's model. Choose it in Models and tracing."
    leave: Leave on this device
    leave_help: Your work stays in the class. You will need your personal code to come back.
    leave_now: Leave
  open:
    title: Open a class
    name: Class name
    example: Agents, Tuesday group
    button: Open the class
    switch: "Teach {title} ({code})"
  tab: {board: Board, polls: Polls, export: Export, settings: Settings, classes: Classes}
  board:
    hide_names: Hide names
    show_names: Show names
    legend: "Learners: {count} · ✓ passed or ✗ not yet, with the number of tries · (✓) from an imported file, not graded here"
    empty: No one has joined yet. Share the address and the class code, and learners will appear here.
    learner: Learner
    choose: Choose a learner
    anonymous: "Learner {number}"
    passed: Passed
    last: Last answer
    no_answers: No one has answered a gate yet.
    stumbles: Most failed checks
    no_stumbles: No check has failed yet.
    column: {gate: Gate, check: Check, learners: Failed it, stuck: Still stuck}
  poll:
    from_path: A prediction from the path
    ask: Ask the class
    own: Or write your own
    question: Question
    options: Answers, one a line (2 to 6)
    link: Link to the run that settles it (optional)
    ask_own: Ask my question
    none: Each learner sees a poll on whichever page they have open. You watch the answers come in, then run the graph to settle it.
    column: {question: Asked so far, answers: Answers, right: Right}
  export:
    learners: CSV by learner
    learners_help: "**By learner.** A row each, with passes and tries for every gate, and polls answered."
    attempts: CSV by attempt
    attempts_help: "**By attempt.** A row for every answer to a gate, with its failed checks and its text."
    canvas: CSV for Canvas
    canvas_help: "**For Canvas.** One point a gate, to import under Grades. Canvas finds each learner by the student ID that they typed."
    id: In Canvas, that ID is the
  settings:
    members: Learners
    close: Close joining
    reopen: Reopen joining
    look_up: Look up a personal code, or remove a learner
    student_id: Student ID
    spent: Tokens spent
    remove: Remove from the class
    remove_help: "This deletes {name} and all their work. It cannot be undone."
    remove_now: Remove and delete
    delete: Delete this class
    delete_help: Its learners, attempts, drafts, reflections and polls are deleted, and cannot be brought back. Export first.
    delete_sure: I understand that everything is deleted
    delete_button: Delete the class
    delete_unsure: Nothing was deleted. Tick the box first.
  budget:
    title: Your model key
    no_key: Learners use the simulated model, or an OpenAI key of their own. To lend them yours, start the lab with `OPENAI_API_KEY` set.
    help: "Only learners who have already joined get the grant. The class has spent {spent} tokens and has {left} left."
    tokens: Tokens for each learner
    grant: Grant
    withdraw: Withdraw
  bar:
    join: Join the class
    join_help: Join with the class code and your name
    members: "Learners: {count}"
    lead: Follow me
    lead_help: Learners' pages go to your page, settings and step
    leading: Leading
    summon: Call back
    summon_help: Bring back everyone who has wandered off
    stop: Stop
    stop_help: Let everyone work on their own
    following: Following
    wander: Wander off
    wander_help: Explore on your own, and come back when you like
    come_back: Back to the instructor
    come_back_help: Go to the instructor's page, settings and step, and follow again
    offline: Reconnecting…
    not_sent: That did not reach the server, so it was not saved. Try again in a moment.
    poll: Poll
    hide: Hide the poll
    choose: Choose your prediction.
    saved: Saved. You can change it until the poll closes.
    closed: The poll has closed.
    settled: The answer is marked ✓.
    right: You predicted it.
    wrong: Not this time. The answer is marked ✓.
    answered: "{count} of {total} answered"
    mark: Click the right answer.
    settle: Run the graph
    close: Close the poll
    put_away: End the poll
  refused:
    name: "Type your name, in up to {limit} characters."
    student_id: "A student ID has up to {limit} characters. Shorten it or leave it empty."
    title: "Give the class a name of up to {limit} characters."
    question: "Type a question of up to {limit} characters."
    option: "An answer has up to {limit} characters. Shorten the long ones."
    options: "A poll needs from 2 to {limit} different answers, one a line."
    link: That is not a link to a page that a class can follow. Open the run, and copy the address from the browser.
    class_code: No class has that code. Check the six characters with your instructor.
    personal_code: No one has that personal code. It has 12 characters, and your instructor can look it up.
    passphrase: That is not the passphrase. If it is lost, restart the lab with --new-passphrase.
    short_passphrase: "LAB_PASSPHRASE needs at least {limit} letters or digits. Lengthen it, or unset it to have one made."
    wait: "Too many wrong tries. Wait {seconds} s and try again."
    closed: This class is closed to new learners. Ask your instructor to reopen joining.
    name_taken: Someone in this class has that name. If it is you, resume with your personal code. If not, add an initial.
    full: "This class is full at {limit} learners. Ask your instructor to open another."
    gone: This class has been deleted.
    poll_closed: That poll has closed, so this answer was not saved.
    no_such_option: That is not one of the poll's answers. Reload the page.
    not_allowed: You cannot do that from here. Join or sign in on the Classroom page.
    bad_request: The server could not read that request. Reload the page.
    unavailable: The database did not answer, so nothing was saved. Try again in a moment.
