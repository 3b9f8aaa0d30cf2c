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
waiting = Waiting
thinking = Thinking
tap-again = Tap it again
five-in-a-row = Five in a row
black-resigned = Black resigned
white-resigned = White resigned
board-full = No point is left to play
stone-counts = Black { $black } · White { $white }
stones = { $count ->
    [one] 1 stone
   *[other] { $count } stones
}
game-kind = { $rule } · { $lines }×{ $lines }
no-moves = The moves will be listed here

## Levels

level-short = Level { $level }
level-long = { $name } · level { $level }
level-name = { $level ->
    [1] Beginner
    [2] Novice
    [3] Casual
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
gist-freestyle = Five or more win
gist-standard = Exactly five win
gist-renju = Black has forbidden moves
foul-double-three = { $point } is forbidden: Black may not make two open threes with one stone.
foul-double-four = { $point } is forbidden: Black may not make two fours with one stone.
foul-overline = { $point } is forbidden: Black may not make six or more in a row.
no-win-by-overline = { $point } made more than five in a row. Under Standard rules only exactly five win.

## Controls

undo = Undo
redo = Redo
resign = Resign
new-game = New game
play-again = Play again
try-level = Try level { $level }
to-hot-seat = Two players
to-ai = Play the AI
other-language = 中
switch-language = Switch to 中文
sound = Sound
settings = Settings
help = Rules and keys
menu = More
moves = Moves
close = Close
cancel = Cancel
hint-restart = restart
hint-mode = mode
hint-undo = undo

## New game

opponent = Opponent
opponent-ai = The AI
opponent-person = A friend
side = Your stones
side-black = Black, first
side-white = White, second
level = Level
size = Board
start = Start

## Settings

language = Language
language-en = English
language-zh = 中文
theme = Theme
theme-dark = Dark wood
theme-light = Light
theme-contrast = High contrast
volume = Volume
volume-off = Off
coordinates = Coordinates
move-numbers = Move numbers
reduced-motion = Reduced motion
confirm-taps = Tap twice to place (touch)

## Questions

resign-title = Resign?
resign-to-ai = The AI wins this game. Undo takes it back.
resign-black = Black gives up, and White wins. Undo takes it back.
resign-white = White gives up, and Black wins. Undo takes it back.
quit-title = Quit Wuzi?
quit-text = Your game is saved, and will be here when you come back.
quit-unsaved = Wuzi has not been able to save, so the latest moves will be lost.
quit = Quit
ai-failed-title = The AI stopped
ai-failed-text = It hit an error while thinking. Your game is unharmed: let it try again, or play both sides.
take-over = Play both sides
try-again = Try again

## Rules and keys

rules = Rules
rules-text = Black moves first, and the players take turns to put a stone on an empty point. Five of your stones in an unbroken row win: across, down or diagonally. A full board is a draw.
rules-freestyle = Freestyle: six or more in a row win too.
rules-standard = Standard: only exactly five win. After six or more, play goes on.
rules-renju = Renju: Black may not make two open threes, two fours, or six or more in a row, unless the same stone makes exactly five. Those points are marked ×. White has no such limits.
rules-tip = Block a row of three that is open at both ends at once: a move later it cannot be stopped.
keys = Keys
key-cursor = Move the board cursor
key-place = Place a stone
key-next = Next control
key-restart = New game, same settings
key-new = New game, with choices
key-mode = Switch between the AI and two players, and start again
key-scroll = Scroll the moves
key-tabs = Go to a tab
key-browse = In Review: one move back or on
key-variations = In Review: another variation. In Games: another game
key-delete = Delete the variation or the game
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
tab-games = Games
files = Open and save
open-file = Open a record…
paste = Paste a game
save-sgf = Save as SGF…
save-psq = Save as Piskvork .psq…
save-picture = Save a picture of the board…
copy-moves = Copy the moves
choose-record = Open a game record
choose-destination = Save as
game-records = Game records
all-files = All files
not-saved = Not saved

## Browsing a record

versus = { $black } – { $white }
ai-at-level = AI level { $level }
untitled = Untitled record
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
play-on = Play from here
details = Details
name = Name
date = Date
event = Event
place = Place
notes = Notes
file = File
result = Result

## Setting up a position

set-up = Set up
set-up-text = Click to place stones in any order. A second click removes one.
brush = Stone to place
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
reading = Reading…
game-deleted = The game was deleted.
line-deleted = The move and all after it were deleted.
kept-in-library = Your changes are kept in Games.
too-large-to-keep = This record is too large to save by itself. To keep your changes, save it as SGF.
copied = The moves were copied.
nothing-to-copy = There are no moves to copy.
nothing-to-paste = The clipboard holds no text.
no-clipboard = The clipboard cannot be reached.
no-open-dialog = This desktop has no file dialog. Drop a file on the window, paste its path, or install zenity.
exported = Saved as { $path }
exported-without-dialog = This desktop has no file dialog, so it was saved as { $path }
loss-games = The file's other games are left out.
loss-variations = Variations are left out.
loss-comments = Comments and marks are left out.
loss-facts = The date and the result are left out.
loss-size = The size and the rule are left out.
loss-set-up = Set-up stones are written as moves.
loss-pass = The moves stop at the first pass.
cannot-open = { $path } cannot be opened: { $cause }.
cannot-paste = The text cannot be pasted: { $cause }.
cannot-write = { $path } cannot be changed: { $cause }.
cannot-save = Wuzi cannot save, because { $cause }. You can play on, and it keeps trying to write { $path }
disk-full = the disk is full
no-permission = permission is denied
read-only = the disk is read-only
not-found = there is no such file or folder
is-a-folder = it is a folder
set-aside-damaged = A saved file is damaged. It was moved, unchanged, to { $path }
set-aside-newer = A saved file is from a newer Wuzi. It was moved, unchanged, to { $path }
set-aside-several = { $count } saved files are damaged or from a newer Wuzi. They were moved, unchanged, to { $path }

## What is wrong with a record

cause-at = at { $place }, { $cause }
place-line = line { $number }
place-byte = byte { $number }
place-move = move { $number }
no-record = it is not a game record
too-large = it is larger than { $megabytes } MB
too-many-moves = it holds more than { $count } moves
ends-early = it ends in the middle of a game
unexpected = “{ $text }” does not belong
no-point = “{ $text }” is not a point on this board
no-size = “{ $text }” is not a square board of 5 to 22 lines
other-game = “{ $text }” names another kind of game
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
truncated = The file is cut short, so some variations are missing.
taken-as-title = Line { $number } was taken as a title, though it names a point.
garbled = Some characters could not be decoded.
