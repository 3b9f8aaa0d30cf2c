app-name = Wuzi
window-title = Wuzi — { $state }

## The state of the game

black = Black
white = White
you = You
ai = AI
black-to-move = Black to move
white-to-move = White to move
black-wins = Black wins
white-wins = White wins
draw = Draw
you-win = You win!
ai-wins = The AI wins
your-turn = Your turn
to-move = To move
to-choose = To choose
waiting = Waiting
thinking = Thinking
tap-again = Tap it again
five-in-a-row = Five in a row
resigned = { $who } resigned
timed-out = { $who } ran out of time
board-full = No point is left to play
series-score = { $who }   { $first } : { $second }   { $rival }
game-kind = { $rule } · { $lines }×{ $lines }

## Levels

level-short = Level { $level }
level-long = { $name } · level { $level }
level-name = { $level ->
    [1] Beginner
    [2] Novice
    [3] Apprentice
    [4] Amateur
    [5] Club player
    [6] Expert
    [7] Master
   *[8] Champion
}

## Winning rules

rule = Rules
rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
rule-caro = Caro
gist-freestyle = Five or more win
gist-standard = Exactly five win
gist-renju = Black has forbidden moves
gist-caro = A five needs an open end
foul-double-three = { $point } is forbidden: Black may not make two open threes with one stone.
foul-double-four = { $point } is forbidden: Black may not make two fours with one stone.
foul-overline = { $point } is forbidden: Black may not make six or more in a row.
no-win-by-overline = { $point } made more than five in a row. Under these rules only exactly five win.
no-win-when-closed = { $point } made five, but a five that is closed at both ends does not win.

## Controls

undo = Undo
redo = Redo
resign = Resign
new-game = New game
play-again = Play again
try-level = Try level { $level }
next-level = On to level { $level }
see-why = See where it went wrong
swap-and-play = Swap colours and play again
fitting-lesson = Lesson: { $title }
change-level = Change the level
change-name = Players' names
to-hot-seat = Two players
to-ai = Play the AI
switch-language = Switch to { $language }
sound = Sound
settings = Settings
help = Rules and keys
menu = More
moves = Moves
close = Close
cancel = Cancel

## New game

opponent = Opponent
opponent-ai = The AI
opponent-person = A friend
opponent-watch = Watch
opponent-engine = Engine
side = Your colour
side-black = Black
side-white = White
side-random = Random
side-alternate = Alternate
black-moves-first = Black moves first
head-start = Head start
head-start-none = None
head-start-stones = { $count ->
    [one] 1 stone
   *[other] { $count } stones
}
head-start-for-you = Extra stones for you
head-start-for-black = Extra stones for Black
level = Level
size = Board
start = Start

## Settings

language = Language
material = Board and stones
material-kaya = Kaya
material-walnut = Walnut
material-bamboo = Bamboo
material-notebook = Notebook
material-print = Print
theme = Theme
theme-dark = Dark
theme-light = Light
theme-contrast = High contrast
volume = Volume
volume-off = Off
coordinates = Coordinates
move-numbers = Move numbers
numbers = Numbers
teaching = Teaching mode
reduced-motion = Reduced motion
confirm-taps = Tap twice to place (touch)

## Questions

resign-title = Resign?
resign-to-ai = The AI wins this game. You can take that back with Undo.
resign-to-friend = { $who } gives up, and { $other } wins. You can take that back with Undo.
quit-title = Quit Wuzi?
quit-text = Wuzi saves your game before it closes, so you can go on when you come back.
quit-anyway = Quit anyway
quit-unsaved = Wuzi cannot save in its own folder. To keep your latest games, save them somewhere else before you quit.
save-unsaved = Save as...
quit = Quit
ai-failed-title = The AI stopped
ai-failed-text = It hit an error while thinking. Your game is unharmed: let it try again, or play both sides.
take-over = Play both sides
try-again = Try again
engine = Engine
engines = Engines
first-program = Plays first
second-program = Plays second
engine-time = The engine's time for a move
built-in-engine = The built-in AI
unknown-engine = Unknown engine
engines-text = You can add any program that speaks the Gomocup protocol. It runs with your rights, so add only what you trust.
add-engine = Add an engine...
remove-engine = Remove from the list
choose-engine = Choose an engine's program
choose-analyst = Analyse with another engine
no-engine-dialog = This desktop has no file dialog. Start Wuzi with --engine and the program's path, or install zenity.
engine-plays = The engine plays { $point } after { $seconds } s.
engine-says = It says: { $what }
engine-failed-title = The engine made no move
engine-not-added = This engine is not in your list.
engine-cannot-start = The engine cannot be started: { $what }.
engine-crashed = The engine crashed, or ended by itself.
engine-hung = The engine did not answer in time, and was stopped.
engine-flooded = The engine would not stop writing, and was stopped.
engine-wrong-answer = The engine answered "{ $what }".
engine-foul = The engine tried { $what }, which is forbidden. It may not know these rules.
engine-on-stone = The engine tried { $what }, where there is a stone.
game-unharmed = Your game is unharmed.
replace-engine = Let Wuzi play in its place

## Rules and keys

rules = Rules
rules-text = Black moves first, and the players take turns to put a stone on an empty point. Five of your stones in an unbroken row win: across, down or diagonally. A full board is a draw.
rules-freestyle = Freestyle: six or more in a row win too.
rules-standard = Standard: only exactly five win. After six or more, play goes on.
rules-renju = Renju: Black may not make two open threes, two fours, or six or more in a row, unless the same stone makes exactly five. Those points are marked ×. White has no such limits.
rules-caro = Caro: only exactly five win, and not if the opponent's stones stand at both ends. The edge does not block.
rules-tip = Block a row of three that is open at both ends at once: a move later it cannot be stopped.
keys = Keys
key-cursor = Move the board cursor
key-place = Place a stone
key-next = Next control
key-restart = New game, same settings
key-new = New game, with choices
key-mode = New game against the other opponent: the AI or a friend
key-scroll = Scroll the moves
key-tabs = Go to a tab
key-browse = In Review: one move back or on
key-variations = In Review: another variation. In Games: another game
key-reorder = In Review: reorder the variations
key-write = In Review: write comments and marks
key-delete = Delete the variation or the game
key-hint = A hint. In Review: live analysis
key-mute = Mute
key-fullscreen = Full screen
key-escape = Close a dialog, or offer to quit

## For screen readers

board = Board, { $lines } by { $lines }
point-empty = { $point }, empty
point-forbidden = { $point }, forbidden
point-stone = { $point }, { $color }, move { $number }
point-set-up = { $point }, { $color }
move-said = Move { $number }: { $color }, { $point }
two-sentences = { $first }. { $second }

## Tabs and files

tabs = Sections
tab-play = Play
tab-review = Review
tab-puzzles = Puzzles
tab-games = Games
files = Open, save and share
group-open = Open
group-record = Game record
group-picture = Picture
open-file = Open a record...
open-folder = Open a folder of records...
paste = Paste a game
save-sgf = Save as SGF...
save-lib = Save as RenLib .lib...
save-psq = Save as Piskvork .psq...
save-picture = Save the board as a PNG...
copy-picture = Copy the board as a picture
save-animation = Save the game as a GIF...
make-handout = Make a diagram for a handout...
handout = Diagram for a handout
caption = Caption
number-from = Number from move
count-from-one = Call that move 1
crop = Crop to the stones
copy-handout = Copy
save-handout = Save...
copy-moves = Copy the moves
choose-record = Open a game record
choose-folder = Open a folder of game records
choose-destination = Save as
game-records = Game records
all-files = All files
not-saved = Not saved

## Browsing a record

versus = { $black } – { $white }
ai-at-level = AI level { $level }
untitled = Untitled record
encoding = Text encoding
encoding-automatic = Auto
pass = Pass
node-start = Start
node-set-up = Set-up
node-note = Note
first-move = To the start
back = One move back
forward = One move on
last-move = To the end
previous-game = Previous game
next-game = Next game
close-record = Close this record
promote = Make main line
delete-line = Delete
edit = Edit
undo-edit = Undo the last edit
group-variation = This variation
group-whole-record = The whole record
move-earlier = Move it earlier
move-later = Move it later
add-pass = Add a pass
turn-board = Turn clockwise
mirror-board = Mirror left and right
merge-file = Merge in a record...
merge-clipboard = Merge in the clipboard
play-on = Play from here
details = Details
name = Name
date = Date
event = Event
place = Place
notes = Notes
file = File
result = Result
winner = Winner
winner-unknown = Unknown
write = Write
comment = Comment
comment-field = A comment on this move
marks = Marks
marks-text = Click the board to set a mark, and click the mark to remove it.
own-label = Your label
mark-letter = Letters
mark-number = Numbers
mark-triangle = Triangle
mark-circle = Circle
mark-square = Square
mark-cross = Cross
in-other-line = In another line: { $comment }
explore = Explore
games-from = Games to search
own-games = My games
collection = Collection
no-collection = Open a file or a folder of many games, such as RenjuNet's database.
indexing = Sorting the games...
indexing-failed = The games could not be sorted.
position-not-found = No game has this position.
explored-move = { $point }. Games: { $games }. Black won { $black }, drawn { $draws }, White won { $white }
keep-trail = Add these moves to the record
player = Player
years = Years
years-unreadable = Years, as in 2019 or 2015-2020

## Setting up a position

set-up = Set up
set-up-text = Click to place stones in any order. A second click removes one.
brush = Stone to place
in-turn = In turn
undo-change = Undo
erase = Erase
side-to-move = Moves next
clear = Clear
done = Done

## The library

game-count = { $count ->
    [one] 1 game
   *[other] { $count } games
}
game-count-filtered = { $shown } of { $count } games
move-count = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
no-games = Every game that you play is kept here.
no-games-match = No game fits the filter.
filter = Filter
search = Search
all = All
friend = Friend
imported = Other
won = Won
drawn = Draw
lost = Lost
unfinished = Unfinished
resume = Resume
export = Save a copy
delete-game = Delete this game
against-levels = Against the AI
tally = { $level }: won { $won }, drawn { $drawn }, lost { $lost }

## Messages

dismiss = Dismiss
undo-deletion = Undo
reading = Reading...
game-deleted = The game was deleted.
line-deleted = The move and all after it were deleted.
merged = The record was merged in. New moves: { $count }.
merge-size = Nothing was merged, because the boards differ in size.
merge-start = Nothing was merged, because the records start from different positions.
kept-in-library = Your changes are kept in Games.
has-edited-copy = Games holds your edited copy of this file.
open-copy = Open it
put-away = Your unfinished game is kept in Games.
bring-back = Bring it back
copied = The moves were copied.
picture-copied = The picture was copied.
cannot-copy-picture = This desktop does not take the picture. You can save it as a PNG instead.
too-long-to-animate = The game has more than { $count } positions, which is too many for a GIF.
nothing-to-copy = There are no moves to copy.
nothing-to-paste = The clipboard holds no text.
no-clipboard = The clipboard cannot be reached.
text-too-long = This field holds at most { $count } characters.
no-open-dialog = This desktop has no file dialog. Drop a file on the window, paste its path, or install zenity.
exported = Saved as { $path }
exported-without-dialog = This desktop has no file dialog, so it was saved as { $path }
loss-games = The file's other games are left out.
loss-variations = Variations are left out.
loss-comments = Comments and marks are left out.
loss-facts = The date and the result are left out.
loss-size = The size and the rule are left out.
loss-set-up = Set-up stones are written as moves.
loss-symbols = Some symbols are left out.
loss-code-page = The texts are in UTF-8, which RenLib itself may show garbled.
export-size = A RenLib file always has a board of 15×15. Save the game as SGF.
export-pass = The sides do not move in turn from Black, which .psq cannot hold. Save the game as SGF.
export-late-set-up = Stones are set up or removed after a move, which only SGF can hold. Save the game as SGF.
export-too-large = The file would be too large for Wuzi to open again.
cannot-open = { $path } cannot be opened: { $cause }.
cannot-paste = The text cannot be pasted: { $cause }.
cannot-write = { $path } cannot be written: { $cause }.
cannot-save = Wuzi cannot save, because { $cause }. You can play on, and it keeps trying to write { $path }
disk-full = the disk is full
no-permission = permission is denied
read-only = the disk is read-only
not-found = there is no such file or folder
is-a-folder = it is a folder
not-a-folder = a file is in the place of its folder
set-aside-damaged = A saved file is damaged. It was moved, unchanged, to { $path }
set-aside-newer = A saved file is from a newer Wuzi. It was moved, unchanged, to { $path }
set-aside-several = { $count } saved files are damaged or from a newer Wuzi. They were moved, unchanged, to { $path }

## What is wrong with a record

cause-at = at { $place }, { $cause }
place-line = line { $number }
place-byte = byte { $number }
place-move = move { $number }
no-record = it is not a game record
no-record-in-folder = the folder holds no game record
empty-file = it is empty
game-of-go = it is a game of Go, not of five in a row
too-large = it is larger than { $megabytes } MB
too-many-moves = it holds more than { $count } moves
ends-early = it ends in the middle of a game
unexpected = "{ $text }" does not belong
no-point = "{ $text }" is not a point on this board
no-size = "{ $text }" is not a square board of 5 to 22 lines
other-game = "{ $text }" names another kind of game
move-off-board = { $game ->
    [1] Move
   *[other] In game { $game }, move
} { $number } ({ $point }) is off the board, so its line stops before it.
move-on-stone = { $game ->
    [1] Move
   *[other] In game { $game }, move
} { $number } ({ $point }) is on a stone, so its line stops before it.
more-lines-cut = Other lines that stop at such a move: { $count }.
unread = The moves stop at { $place }, and what follows was not read.
truncated = The file is cut short, so some moves are missing.
taken-as-title = Line { $number } was taken as a title, though it names a point.
garbled = Some characters could not be decoded. You can choose another encoding in the record's details.
skipped = At { $place }, "{ $text }" does not belong, and was skipped.
no-semicolon = At { $place }, the game should start with "(;".
unknown-rule = The rule "{ $text }" is unknown, so the game is read as freestyle.
taken-as-openings = The lines were read as { $count } openings. If they are one game, put it on one line.
games-skipped = Games that were left out because their moves cannot be read: { $count }.
files-skipped = Files that were left out because they cannot be read: { $count }.
files-read-in-part = Files with a fault, which may have been read only in part: { $count }.

## What a move does. Each of these follows a point's name

move-does = { $point } { $phrase }.
this-turn = This turn
merit-five = makes five
merit-straight-four = makes an open four
merit-double-four = makes two fours
merit-foul-trap = makes a four that Black may not block
merit-four-three = makes a four-three
merit-double-three = makes a double three
merit-vcf = starts a win by one four after another
merit-vct = starts a win by one threat after another
merit-blocks-four = blocks the four
merit-blocks-one-end = blocks only one end of the open four
merit-blocks-three = blocks the open three
merit-stops-win = stops a win by one four after another
merit-four = makes a four
merit-three = makes an open three
merit-two = makes an open two
merit-quiet = makes no threat yet
fault-leaves-three = leaves the open three { $stones } unanswered
fault-leaves-four = leaves the four { $stones } unanswered
fault-allows = allows { $point }, which { $merit }
fault-misses = misses { $point }, which { $merit }
fault-costs = lowers { $color }'s chances from { $from } to { $to }
fault-double-three = is forbidden, as a double three
fault-double-four = is forbidden, as a double four
fault-overline = is forbidden, as an overline
remark-cannot-block = cannot stop the four: the only block, { $point }, { $foul }
remark-pass = is a pass
remark-after-the-end = comes after the game has ended

## The coach

coach = Coach
review = Review
view = View
hint = Hint
seeking-hint = Looking for a good move...
hint-lost = { $color } loses against the best play.
hint-likely-lost = { $color } is almost surely lost.
hint-cannot-block = Black is lost: the only block of the four, { $point }, { $foul }.
losing-move = { $point } loses: it { $phrase }.
take-back = Take back
wins-by-force = { $color } can now force a win, starting at { $point }.
wins-whatever = { $color } can force a win, whatever the reply.
chances-are = { $color }'s chances are { $percent }.
winning-chances = Winning chances
reviewing = Reviewing... { $percent }
reviewing-text = This move has not been graded yet.
nothing-to-review = There are no moves to review yet. Play a game, or open one from Games.
too-long-to-review = The main line is too long to review.
step-to-review = Step through the moves, or click the graph.
off-the-main-line = This move was not played
off-the-main-line-text = Only the moves of the game are graded. Analyse shows the best moves here.
heading-lost = { $number }. { $point } lost the game
heading-turning-point = { $number }. { $point } was the turning point
heading-best = { $number }. { $point } is best
heading-good = { $number }. { $point } is good
heading-no-defence = { $number }. { $point } comes too late
heading-in-doubt = { $number }. { $point } comes in a bad position
heading-inaccuracy = { $number }. { $point } is inaccurate
heading-mistake = { $number }. { $point } is a mistake
heading-blunder = { $number }. { $point } is a blunder
heading-missed-win = { $number }. { $point } missed a win
turning-point-is = The turning point is move { $number }.
slid-away = No single move lost the game: it slid away from { $color } a little at a time.
to-turning-point = Go to the turning point
show-win = Show the win
hide-win = Hide the win
retry = Try again
back-to-review = Back
better-moves = Better moves for { $color }
best-moves-were = { $color }'s best choices were
analyse = Analyse
analysis = Live analysis
fewer-lines = Fewer lines
more-lines = More lines
depth-and-speed = Depth { $depth } · { $speed } nodes/s
win-in = Win in { $count }
loss-in = Loss in { $count }
wins-in = { $color } wins in { $count }.
exclude = Exclude
click-to-exclude = Click the points to leave out.
excluded-points = Without { $points }
all-excluded = No move is left to analyse.
analysis-failed = The analysis failed.
vcf = VCF
vct = VCT
vcf-title = Win by continuous fours
vct-title = Win by continuous threats
no-vcf = { $color } has no win by continuous fours.
no-vct = { $color } has no win by continuous threats.
solver-gave-up = No win was found, and none was ruled out.
defences = Defences
defences-title = Defences against the threat
no-threat = { $color } threatens no forced win.
threatens-win-in = { $color } threatens to win in { $count }.
defences-holding = Holding: { $moves }.
defences-open = Still being tried: { $moves }.
no-defence-holds = Every move loses.
game-is-over = The game is over.
label-open-three = Open three
label-four = Four
label-open-four = Open four
label-threat = Threat
label-better = Better here
label-try-here = Try here
row-good = Good moves
row-inaccuracy = Inaccuracies
row-mistake = Mistakes
row-blunder = Blunders
row-missed-win = Missed wins
row-too-late = Already lost
row-ungraded = Not graded
teach-own-four = You have a four. One more stone makes five and wins.
teach-own-three = You have an open three. Make it four in a row with both ends open, which cannot be stopped.
teach-three = { $color } has an open three. Block it now, unless you can make a four.
teach-four = { $color } has a four, and makes five next move unless it is blocked.
teach-open-four = { $color } has an open four. Only one end can be blocked, so try Undo.
teach-calm = Threats will be outlined here: yours in green, and the other side's in violet.
tip-1 = Start near the centre, where rows have room to grow in every direction.
tip-2 = Three in a row with both ends open must be blocked at once.
tip-3 = Look for points where two of your rows cross. One stone there can make two threats.
tip-4 = Before each move, ask what the other side wants to do.
tip-5 = A four forces a reply. Save it until it leads somewhere.
welcome = New to Gomoku?
welcome-text = Five in a row wins. Click the board to begin, or learn the game in a few short lessons.
start-lessons = Start the lessons
count-good = { $count } good out of { $all }
count-too-late = { $count } after the game was lost
count-ungraded = { $count } not graded
count-inaccuracy = { $count ->
    [one] 1 inaccuracy
   *[other] { $count } inaccuracies
}
count-mistake = { $count ->
    [one] 1 mistake
   *[other] { $count } mistakes
}
count-blunder = { $count ->
    [one] 1 blunder
   *[other] { $count } blunders
}
count-missed-win = { $count ->
    [one] 1 missed win
   *[other] { $count } missed wins
}

## Puzzles

section = Section
lessons = Lessons
rated = Practice
own-puzzles = My mistakes
choose = Choose
again = Start over
next = Next
previous-puzzle = Previous puzzle
next-puzzle = Next puzzle
previous-page = Previous page
next-page = Next page
cell-new = Puzzle { $number }
cell-solved = Puzzle { $number }, solved
cell-failed = Puzzle { $number }, to try again
daily-puzzle = Today's puzzle
you-play = You play { $color }
keep-playing = Play on from here
puzzle-number = Puzzle { $number } of { $count }
difficulty = difficulty { $rating }
puzzle-kind = Kind
kind-quick-win = Quick win
kind-vcf = VCF
kind-vct = VCT
kind-foul-trap = Foul trap
kind-defence = Defence
puzzle-difficulty = Difficulty
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
your-rating = Your puzzle rating
solved-count = { $solved } of { $count } solved
no-own-puzzles = None yet
no-own-puzzles-text = Review one of your games. The wins that you missed and your losing moves come here as puzzles.
task-win = { $color } to play and win
task-hold = { $color } to play and defend
task-improve = Find a better move for { $color }
task-win-text = Keep playing until you make five. Any move that still wins is right.
task-hold-text = Find one move that stops the attack. There may be more than one.
hint-idea = Look for a move that { $merit }.
hint-stones = Look at the outlined stones.
drill-goes-on = Right. Your opponent replies at { $point }. Keep going.
drill-put-off = That four only gains time. It is blocked at { $point }, and you still have to find the move.
drill-wrong = { $point } does not work.
drill-holds = Well defended
drill-solved = Solved
answer-spoils-win = After the reply at { $point }, the coach finds no sure win.
answer-is = Your opponent would reply at { $point }.
no-five = That does not make five in a row.
theme-five = Make five
theme-stop-four = Stop the four
theme-straight-four = Open four
theme-stop-three = Stop the open three
theme-fork = Two threats at once
theme-vcf = Continuous fours (VCF)
theme-vct = Continuous threats (VCT)
theme-defence = Defence
theme-foul-trap = Foul trap

## Lessons

lesson-1-title = Five in a row
lesson-1-text = Players take turns to put a stone on an empty point. Five in a row win. You are Black, with four already: click to add the fifth.
lesson-1-moral = That is the whole aim of the game.
lesson-2-title = Diagonals and gaps
lesson-2-text = Rows count across, down and diagonally, and the last stone may fill a gap. Find Black's five.
lesson-2-moral = Stones that one more would make five are called a four.
lesson-3-title = Stop the four
lesson-3-text = White has a four, and makes five next move. You must block it at once.
lesson-3-moral = A four leaves the other side no choice.
lesson-4-title = The open four
lesson-4-text = Four in a row with both ends open cannot be stopped. Make one, and then make five.
lesson-4-moral = White could block only one end.
lesson-5-title = Stop the open three
lesson-5-text = White has an open three: one more stone makes it an open four. Block it now, while you still can.
lesson-5-moral = Always answer an open three, unless you have a four to play.
lesson-6-title = The double three
lesson-6-text = One threat is blocked, but two at once win. Find the stone that makes two open threes, and play on to five.
lesson-6-moral = Look for points where two of your rows cross.
lesson-7-title = The four-three
lesson-7-text = Make a four and an open three with one stone. White must block the four, and then the three becomes an open four.
lesson-7-moral = Most games are won by a four-three.
lesson-8-title = See it coming
lesson-8-text = White has no four and no open three, but can make a four-three next move. Stop it first.
lesson-8-moral = Before each move, ask what the other side wants to do.
lesson-9-title = Continuous fours
lesson-9-text = White has an open three, but gets no time to use it while you keep making fours. Win by one four after another.
lesson-9-moral = Players call this a VCF.
lesson-10-title = Renju's fouls
lesson-10-text = In Renju, Black may not make two open threes, two fours, or six in a row. Click a × to see why. A four-three is allowed: win with one.
lesson-10-moral = Fouls make up for Black's first move.
lesson-11-title = The foul trap
lesson-11-text = Now you are White, who has no fouls. Make a four that Black could block only on a forbidden point.
lesson-11-moral = You are ready for the practice puzzles.

## The 26 openings

direct-opening = { $number ->
    [1] Kansei 寒星
    [2] Keigetsu 溪月
    [3] Sosei 疏星
    [4] Kagetsu 花月
    [5] Zangetsu 残月
    [6] Ugetsu 雨月
    [7] Kinsei 金星
    [8] Shogetsu 松月
    [9] Kyugetsu 丘月
    [10] Shingetsu 新月
    [11] Zuisei 瑞星
    [12] Sangetsu 山月
   *[13] Yusei 游星
} · direct opening { $number }
indirect-opening = { $number ->
    [1] Chosei 长星
    [2] Kyogetsu 峡月
    [3] Kosei 恒星
    [4] Suigetsu 水月
    [5] Ryusei 流星
    [6] Ungetsu 云月
    [7] Hogetsu 浦月
    [8] Rangetsu 岚月
    [9] Gingetsu 银月
    [10] Myojo 明星
    [11] Shagetsu 斜月
    [12] Meigetsu 名月
   *[13] Suisei 彗星
} · indirect opening { $number }

## Opening rules

opening = Opening
opening-free = Free
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap1 = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosyrv8 = Soosyrv-8
opening-taraguchi10 = Taraguchi-10
procedure-free = Any stone may go anywhere. This favours Black, and the other rules make up for that.
procedure-pro = The first stone goes in the centre, and Black's second outside the central 5×5.
procedure-long-pro = The first stone goes in the centre, and Black's second outside the central 7×7.
procedure-swap1 = One player places the first stone, and the other chooses a colour.
procedure-swap2 = One player places three stones. The other chooses a colour, or adds two stones and lets the first choose.
procedure-rif = One player places three stones near the centre, and the other chooses a colour. Black later offers two fifth moves, and White keeps one.
procedure-yamaguchi = As RIF, but whoever places the three stones also says how many fifth moves Black will offer, from 1 to 8.
procedure-soosyrv8 = As RIF, but with move 4 White asks for 1 to 8 offers, and the other player then chooses a colour again.
procedure-taraguchi10 = Five stones go in widening squares, with a choice of colour after each. After the fourth, Black may instead offer ten fifth moves.

## Who decides what in an opening

seat-you = You
seat-ai = The AI
seat-first = Player 1
seat-second = Player 2
seat-you-within = you
seat-ai-within = the AI
seat-first-within = Player 1
seat-second-within = Player 2
seat-wins = { $who } wins
black-stone = black
white-stone = white
duty-three-stones = { $person ->
    [seat-you] You place
   *[other] { $who } places
} three stones: black, white, black ({ $number } of 3).
duty-two-stones = { $person ->
    [seat-you] You add
   *[other] { $who } adds
} two stones: white, then black ({ $number } of 2).
duty-stone = { $person ->
    [seat-you] You place
   *[other] { $who } places
} a { $stone } stone, anywhere.
duty-centre = { $person ->
    [seat-you] You place
   *[other] { $who } places
} a { $stone } stone in the centre.
duty-within = { $person ->
    [seat-you] You place
   *[other] { $who } places
} a { $stone } stone in the shaded { $number }×{ $number }.
duty-outside = { $person ->
    [seat-you] You place
   *[other] { $who } places
} a { $stone } stone outside the central { $number }×{ $number }.
duty-choose = { $person ->
    [seat-you] You choose
   *[other] { $who } chooses
} a colour to play.
duty-choose-or-add = { $person ->
    [seat-you] You choose
   *[other] { $who } chooses
} a colour, or may add two stones and let { $other } choose.
duty-choose-or-offer = { $person ->
    [seat-you] You choose
   *[other] { $who } chooses
} a colour, or may stay Black and offer ten points for move 5.
duty-count = { $person ->
    [seat-you] You say
   *[other] { $who } says
} how many points Black will offer for move 5.
duty-offer = { $person ->
    [seat-you] You offer
   *[other] { $who } offers
} { $count } points for move 5, and { $other } will keep one ({ $number } of { $count }).
duty-confirm = Confirm these offers, or click one to withdraw it.
confirm-offers = Confirm the offers
duty-keep = { $person ->
    [seat-you] You keep
   *[other] { $who } keeps
} one of the lettered squares as Black's move 5.
tip-even = Later { $other } may take either colour, so aim for an even position.
tip-offers-next = Black then offers points for move 5.
tip-pro = Black's second stone must lie far from the first, to make the game fairer.
tip-choose = The stones stay, and { $color } moves next.
tip-count = More offers make it harder for Black, but { $other } may then take White.
tip-lone-offer = Only one fifth move was asked for, so it stands.
tip-offer = No two may be symmetric to each other.
tip-keep = Pick the one that is weakest for Black. The others vanish.
add-two = Add two
take-black = Black
take-white = White
offer-ten = Offer ten
deed-took = { $who } chose { $what }.
deed-took-and-left = { $who } chose { $what }, leaving { $left } to { $other }.
deed-two-stones = { $who } chose to add two stones.
deed-ten-offers = { $who } chose to offer ten moves.
deed-count = { $who } asked for { $what ->
    [1] one offer
   *[other] { $what } offers
}.
deed-offered = { $who } offered { $what }.
deed-kept = { $who } kept { $what }.
must-be-centre = { $point } is not allowed: the first stone goes in the centre.
must-be-within = { $point } is not allowed: this stone goes in the central { $what }×{ $what }.
must-be-outside = { $point } is not allowed: this stone goes outside the central { $what }×{ $what }.
enough-offers = To offer { $point }, first click another offer to withdraw it.
symmetric-offer = { $point } is symmetric to the offer at { $what }, so it would be the same move.
not-offered = { $point } was not offered. Pick one of the lettered squares.
choose-first = Answer with the buttons first.
point-offer = { $point }, offer { $letter }
suggestion = The coach suggests: { $what }.
remark-in-opening = was placed under the opening rule, and is not graded
heading-opening = { $number }. { $point } is part of the opening
heading-choice = The choice at { $number }. { $point }
heading-lost-in-opening = The game turned on the choice at { $number }. { $point }
choice-is-early = That settles nothing, since another choice of colour follows.
choice-is-sound = That was sound.
choice-is-faulty = Another choice was better.
offer-values = Black's chances after each offer: { $what }.
better-offer = Better than the worst of them: { $what }.
white-kept = White kept { $point }.
better-to-keep = { $point } was weaker for Black.
loss-opening = The swaps and offers are left out.

## Presets

preset-casual = Casual
preset-championship = Tournament
preset-renju = Renju
terms = Rules and clock
preset = Ready-made rules
go-back = Back
seat = Who places the first stones
seat-opens = You
seat-answers = The AI

## Clocks and draws

clock = Clock
time = Time
other-time = Another time
other-time-help = Type 15+10, or 45/move. The most is 10 hours.
no-clock = None
untimed = no clock
sudden-death = Sudden death
increment = Increment
per-move = Per move
gist-sudden-death = For the whole game
gist-increment = Minutes + seconds for each move
gist-per-move = Afresh at every move
minutes = { $count } min
seconds = { $count } s
seconds-a-move = { $count } s/move
pause = Pause
paused = Paused
paused-text = The game is paused.
key-pause = Pause the clocks, or go on
low-on-time = Low on time
offer-draw = Draw
agreed = Agreed by both players
both-passed = Both players passed
passed = { $color } passed.
draw-title = Agree to a draw?
draw-text = { $who } offers a draw. { $other } may accept or decline.
accept = Accept
decline = Decline
draw-offered = The AI is considering your offer of a draw...
draw-declined = The AI declines the draw, and plays on.

## The system's message box, when there is no window
failure-graphics-windows = Wuzi cannot draw with this computer's graphics driver. Install the latest driver from Windows Update or from the computer's maker, and start Wuzi again.
failure-graphics-macos = Wuzi cannot draw on this Mac. Restart the Mac, and update macOS if that does not help.
failure-graphics-linux = Wuzi found no graphics driver that works. Install your distribution's Mesa drivers for Vulkan or OpenGL, and start Wuzi again.
failure-libraries = Wuzi needs system libraries that are missing. Install those named below, and start Wuzi again.
failure-file = Wuzi cannot open this file. Check that it is a game record, and that you may read it.
failure-saving = Wuzi could not save everything in its own folder.
failure-other = Wuzi had to stop. Start it again, and restart the computer if this comes back.
failure-details = Details: { $details }
failure-log = The log is in { $path }

## The menu bar of a Mac
menu-about = About Wuzi
menu-services = Services
menu-hide = Hide Wuzi
menu-hide-others = Hide Others
menu-show-all = Show All
menu-edit = Edit
menu-window = Window
menu-minimise = Minimise
menu-zoom = Zoom
menu-full-screen = Full Screen
menu-help = Help
