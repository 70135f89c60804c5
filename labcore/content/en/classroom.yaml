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
  tab_cleared: The person who was using this tab has left, so their answers were taken off it.
  student_id: {label: Student ID, save: Save the ID, saved: Saved}
  found:
    here: This browser holds work that was done without joining.
    figures: "Gates passed: {passed} · attempts: {attempts} · predictions: {predictions} · last saved: {when}"
    mine: It is my work. Add it to mine when I join, resume or sign in.
    mine_help: On a shared computer it may be someone else's. Untick this, and it is set aside for them to claim here.
    set_aside: Work set aside in this browser
    claim: It is my work. Add it to mine
  join:
    title: Join a class
    name: Your name
    student_id: Student ID (optional)
    student_id_help: Your instructor will say if they need it. It matches your results to the gradebook.
    privacy: Your instructor sees your name and your answers to gates and polls. Other learners do not.
    button: Join
  resume: {title: "Joined on another device?", button: Resume}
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
      When your instructor leads, this tab follows their page, settings and moment. You can wander off and come back with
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
  tab: {homework: Homework, roster: Roster, board: Board, polls: Polls, export: Export, settings: Settings, classes: Classes}
  board:
    doubted: "It passed, but the script could have forged its result. Read it."
    unearned: "Right, but sent after seeing the solution"
    hide_names: Hide names
    show_names: Show names
    legend: "Learners: {count} · ✓ passed or ✗ not yet, with the number of tries · ⚑ to be read first · (✓) from an imported file, not graded here"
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
    earlier: "An earlier poll"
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
    canvas_help: "**For Canvas.** One point a gate, to import under Grades. Canvas finds each learner by their student ID, and each assignment by its title, which is always in English."
    canvas_gate: "CSV for Canvas: {title} (passes: {count})"
    mode:
      label: For a learner who has not passed
      passes: Leave their mark in Canvas as it is (a file for each gate)
      zeros: Give them 0 (one file for the gates that you choose)
    no_passes: No learner with a usable ID has passed a gate yet.
    gates: Choose among the gates that were attempted
    zeros: "Zeros in this file: {count}. Each replaces the mark that Canvas has, even one that you entered by hand."
    left_out: "Learners left out of the file until their ID is corrected: {count}."
    show_who: Show who
    mend: Add or correct an ID
    why:
      not_on_roster: "The roster has no one student with this ID"
      label: Why
      no_id: No ID
      clash: Another learner has this ID
      unreadable: Canvas would misread it as this kind of ID
    id: In Canvas, the student ID is the
  settings:
    members: Learners
    close: Close joining
    reopen: Reopen joining
    look_up: Look up a personal code, correct an ID, or remove a learner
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
    ask: "New poll"
    ask_help: "Ask the class without leaving this page"
    question: "Your question about this run"
    options: "Its answers, one a line (2 to 6)"
    ask_own: "Ask it"
    from_path: "Or a prediction from the path"
    ask_step: "Ask this prediction"
    unsettled: "Not settled"
    reopen: "Open it again"
    settle_now: "Settle it"
    cancel: "Cancel"
    cancel_help: "Put it away unsettled. You can open it again later"
    dismiss: "Close"
    removed: "Your instructor has removed you from the class, and your work in it was deleted. If that is a mistake, tell them, and join again."
    deleted: "Your class has been deleted, and your work in it too. You can go on using the lab by yourself."
    join: Join the class
    join_help: Join with the class code and your name
    members: "Learners: {count}"
    lead: Follow me
    lead_help: Learners' pages go to your page, settings and moment
    leading: Leading
    summon: Call back
    summon_help: Bring back everyone who has wandered off
    stop: Stop
    stop_help: Let everyone work on their own
    following: Following
    wander: Wander off
    wander_help: Explore on your own, and come back when you like
    come_back: Back to the instructor
    come_back_help: Go to the instructor's page, settings and moment, and follow again
    offline: Reconnecting…
    no_database: The database has failed. Waiting…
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
    link_setting: "The poll was not asked, because of its link. {problem}"
    assignment_title: "Give the assignment a title of up to {limit} characters."
    assignment_taken: "Another assignment has that title, and a gradebook would confuse the two. Choose another."
    points: "Give points to at least one gate, up to {limit} each."
    number: "“{typed}” is not a number of points. Write it like 7 or 7.5, with up to two decimals."
    below_mark: "You gave someone {mark} by hand, and the assignment would be worth only {possible}. Change that mark first."
    deadline: "That deadline cannot be read. Choose a day, an hour and a time zone."
    past_deadline: "That deadline has already passed. Choose a later one."
    mark: "A mark is from 0 to {limit}."
    note: "Say why, in up to {limit} characters. The learner will read it."
    roster_large: "A roster may have {megabytes} MB and {limit} students. Export one section at a time."
    roster_unreadable: "That file could not be read, so the roster is as it was. Save it as CSV or as an Excel workbook (.xlsx)."
    roster_columns: "No students were found, so the roster is as it was. The file needs a row of headings, with one such as Name and one such as Student ID or Email."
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
    id_taken: Someone in this class already has that student ID. Check it. If it is right, resume with your personal code if you joined before, or leave it empty until the instructor corrects the other.
    no_member: That learner is no longer in this class.
    no_marks: There is no mark to export. No learner with a usable student ID has passed a gate that you chose.
    one_gate: Different learners passed these gates, so one file would erase marks in Canvas. Download a file for each gate on the Export tab.
