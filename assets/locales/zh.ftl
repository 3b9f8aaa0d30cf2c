app-name = 五子棋
window-title = 五子棋 — { $state }

## The state of the game

black = 黑方
white = 白方
you = 你
ai = 电脑
black-to-move = 轮到黑方
white-to-move = 轮到白方
black-wins = 黑方胜
white-wins = 白方胜
draw = 和棋
you-win = 恭喜，你赢了
ai-wins = 电脑获胜
your-turn = 轮到你落子
to-move = 请落子
waiting = 等待中
thinking = 思考中
tap-again = 再点一次落子
five-in-a-row = 五子连珠
black-resigned = 黑方认输
white-resigned = 白方认输
board-full = 已无处落子
stone-counts = 黑方 { $black } · 白方 { $white }
stones = { $count } 子
game-kind = { $rule } · { $lines } 路
no-moves = 落子后，这里会列出棋谱

## Levels

level-short = { $level } 级
level-long = { $name } · { $level } 级
level-name = { $level ->
    [1] 入门
    [2] 新手
    [3] 休闲
    [4] 业余
    [5] 棋手
    [6] 高手
    [7] 大师
   *[8] 冠军
}

## Winning rules

rule = 规则
rule-freestyle = 无禁手
rule-standard = 标准
rule-renju = 有禁手
gist-freestyle = 五子或更多即胜
gist-standard = 恰好五子才算胜
gist-renju = 黑方有禁手（连珠）
foul-double-three = { $point } 是三三禁手：黑方不能一子同时形成两个活三。
foul-double-four = { $point } 是四四禁手：黑方不能一子同时形成两个四。
foul-overline = { $point } 是长连禁手：黑方不能连成六子或更多。
no-win-by-overline = { $point } 形成了长连。标准规则下，恰好五子才算胜。

## Controls

undo = 悔棋
redo = 重做
resign = 认输
new-game = 新对局
play-again = 再来一局
try-level = 试试 { $level } 级
to-hot-seat = 双人对弈
to-ai = 人机对弈
other-language = EN
switch-language = 切换到 English
sound = 声音
settings = 设置
help = 规则与按键
menu = 更多
moves = 棋谱
close = 关闭
cancel = 取消
hint-restart = 重开
hint-mode = 模式
hint-undo = 悔棋

## New game

opponent = 对手
opponent-ai = 电脑
opponent-person = 朋友
side = 你的棋子
side-black = 执黑先行
side-white = 执白后行
level = 难度
size = 棋盘
start = 开始

## Settings

language = 语言
language-en = English
language-zh = 中文
theme = 主题
theme-dark = 深色木纹
theme-light = 浅色
theme-contrast = 高对比度
volume = 音量
volume-off = 静音
coordinates = 显示坐标
move-numbers = 显示手数
reduced-motion = 减少动画
confirm-taps = 点两次落子（触屏）

## Questions

resign-title = 确定认输？
resign-to-ai = 本局将判电脑获胜。悔棋可以撤回认输。
resign-black = 黑方认输，白方获胜。悔棋可以撤回认输。
resign-white = 白方认输，黑方获胜。悔棋可以撤回认输。
quit-title = 退出五子棋？
quit-text = 当前对局不会保存。
quit = 退出
ai-failed-title = 电脑停止了思考
ai-failed-text = 电脑思考时出了错，对局完好无损。可以让它重试，也可以由你执双方继续。
take-over = 执双方继续
try-again = 重试

## Rules and keys

rules = 规则
rules-text = 黑方先行，双方轮流在空的交叉点上落子。先在横、竖或斜线上连成五子的一方获胜。棋盘下满则为和棋。
rules-freestyle = 无禁手：六子或更多（长连）也算胜。
rules-standard = 标准：恰好五子才算胜，长连不算，对局继续。
rules-renju = 有禁手：黑方不得下出三三、四四或长连，除非这一手同时恰好连成五子。禁手点以 × 标出。白方没有这些限制。
rules-tip = 两端都空着的三子叫活三，要马上挡住，晚一步就来不及了。
keys = 按键
key-cursor = 移动棋盘光标
key-place = 落子
key-next = 下一个控件
key-restart = 按当前设置重开一局
key-new = 选择设置，开新对局
key-mode = 切换人机与双人，并重新开始
key-scroll = 滚动棋谱
key-mute = 静音
key-fullscreen = 全屏
key-escape = 关闭对话框，或询问是否退出

## For screen readers

board = 棋盘，{ $lines } 路
point-empty = { $point }，空
point-forbidden = { $point }，禁手
point-stone = { $point }，{ $color }，第 { $number } 手
move-said = 第 { $number } 手：{ $color }，{ $point }
two-sentences = { $first }。{ $second }
