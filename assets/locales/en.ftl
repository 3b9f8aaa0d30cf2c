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
quit-text = The game on the board is not saved.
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
key-mute = Mute
key-fullscreen = Full screen
key-escape = Close a dialog, or offer to quit

## For screen readers

board = Board, { $lines } by { $lines }
point-empty = { $point }, empty
point-forbidden = { $point }, forbidden
point-stone = { $point }, { $color }, move { $number }
move-said = Move { $number }: { $color }, { $point }
two-sentences = { $first }. { $second }
