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
to-choose = 请选择
waiting = 等待中
thinking = 思考中
tap-again = 再点一次落子
five-in-a-row = 五子连珠
resigned = { $who }认输
timed-out = { $who }超时
board-full = 已无处落子
series-score = { $who }   { $first } : { $second }   { $rival }
game-kind = { $rule } · { $lines } 路

## Levels

level-short = { $level } 级
level-long = { $name } · { $level } 级
level-name = { $level ->
    [1] 入门
    [2] 新手
    [3] 初级
    [4] 业余
    [5] 资深
    [6] 高手
    [7] 大师
   *[8] 冠军
}

## Winning rules

rule = 规则
rule-freestyle = 无禁手
rule-standard = 标准
rule-renju = 有禁手
rule-caro = Caro
gist-freestyle = 五子或更多即胜
gist-standard = 恰好五子才算胜
gist-renju = 黑方有禁手（连珠）
gist-caro = 两端被堵的五连不算
foul-double-three = { $point } 是三三禁手：黑方不能一子同时形成两个活三。
foul-double-four = { $point } 是四四禁手：黑方不能一子同时形成两个四。
foul-overline = { $point } 是长连禁手：黑方不能连成六子或更多。
no-win-by-overline = { $point } 形成了长连。本规则下，恰好五子才算胜。
no-win-when-closed = { $point } 连成了五子，但两端都被堵住，不算胜。

## Controls

undo = 悔棋
redo = 撤销悔棋
resign = 认输
new-game = 新对局
play-again = 再来一局
try-level = 试试 { $level } 级
next-level = 挑战 { $level } 级
see-why = 看看输在哪里
swap-and-play = 交换黑白，再来一局
fitting-lesson = 入门课：{ $title }
change-level = 调整难度
change-name = 棋手姓名
to-hot-seat = 双人对弈
to-ai = 人机对弈
switch-language = 切换到 { $language }
sound = 声音
settings = 设置
help = 规则与按键
menu = 更多
moves = 棋谱
close = 关闭
cancel = 取消

## New game

opponent = 对手
opponent-ai = 电脑
opponent-person = 朋友
opponent-watch = 观战
opponent-engine = 其他引擎
side = 你执哪方
side-black = 执黑
side-white = 执白
side-random = 随机
side-alternate = 轮流
black-moves-first = 黑方先行
head-start = 让子
head-start-none = 不让
head-start-stones = { $count } 子
head-start-for-you = 你先多摆几子
head-start-for-black = 黑方先多摆几子
level = 难度
size = 棋盘
start = 开始

## Settings

language = 语言
material = 棋盘与棋子
material-kaya = 榧木
material-walnut = 胡桃木
material-bamboo = 竹
material-notebook = 方格本
material-print = 印刷
theme = 主题
theme-dark = 深色
theme-light = 浅色
theme-contrast = 高对比度
volume = 音量
volume-off = 静音
coordinates = 显示坐标
move-numbers = 显示手数
numbers = 手数
teaching = 教学模式
reduced-motion = 减少动画
confirm-taps = 点两次落子（触屏）

## Questions

resign-title = 确定认输？
resign-to-ai = 本局将判电脑获胜。悔棋可以撤回认输。
resign-to-friend = { $who }认输，{ $other }获胜。悔棋可以撤回认输。
quit-title = 退出五子棋？
quit-text = 退出前会保存对局，下次打开可以接着下。
quit-anyway = 仍然退出
quit-unsaved = 目前无法保存到棋谱库。如需保留最近的对局，请在退出前另存到别处。
save-unsaved = 另存为…
quit = 退出
ai-failed-title = 电脑停止了思考
ai-failed-text = 电脑思考时出了错，对局完好无损。可以让它重试，也可以由你执双方继续。
take-over = 执双方继续
try-again = 重试
engine = 引擎
engines = 引擎
first-program = 先手
second-program = 后手
engine-time = 引擎每步用时
built-in-engine = 内置的电脑
unknown-engine = 未知引擎
engines-text = 可以添加任何支持 Gomocup 协议的程序。它会以你的权限运行，请只添加可信的程序。
add-engine = 添加引擎...
remove-engine = 从列表中移除
choose-engine = 选择引擎程序
choose-analyst = 用其他引擎分析
no-engine-dialog = 此桌面没有文件对话框。请用 --engine 加程序路径启动，或安装 zenity。
engine-plays = 引擎思考 { $seconds } 秒后下在 { $point }。
engine-says = 引擎原话：{ $what }
engine-failed-title = 引擎没有落子
engine-not-added = 这个引擎不在你的列表中。
engine-cannot-start = 无法启动引擎：{ $what }。
engine-crashed = 引擎崩溃或自行退出了。
engine-hung = 引擎没有按时应答，已被终止。
engine-flooded = 引擎不停地输出，已被终止。
engine-wrong-answer = 引擎的应答是“{ $what }”。
engine-foul = 引擎想下的 { $what } 是禁手，它可能不支持本规则。
engine-on-stone = 引擎想下的 { $what } 已经有子。
game-unharmed = 对局完好无损。
replace-engine = 改由内置的电脑接着下

## Rules and keys

rules = 规则
rules-text = 黑方先行，双方轮流在空的交叉点上落子。先在横、竖或斜线上连成五子的一方获胜。棋盘下满则为和棋。
rules-freestyle = 无禁手：六子或更多（长连）也算胜。
rules-standard = 标准：恰好五子才算胜，长连不算，对局继续。
rules-renju = 有禁手：黑方不得下出三三、四四或长连，除非这一手同时恰好连成五子。禁手点以 × 标出。白方没有这些限制。
rules-caro = Caro（越南规则）：恰好五子才算胜，但两端都被对方棋子堵住的不算。棋盘边缘不算堵。
rules-tip = 两端都空着的三子叫活三，要马上挡住，晚一步就来不及了。
keys = 按键
key-cursor = 移动棋盘光标
key-place = 落子
key-next = 下一个控件
key-restart = 按当前设置重开一局
key-new = 选择设置，开新对局
key-mode = 换对手（电脑或朋友），重开一局
key-scroll = 滚动棋谱
key-tabs = 切换页面
key-browse = 复盘时：后退或前进一手
key-variations = 复盘时：切换变化；棋谱库中：选择对局
key-reorder = 复盘时：调整变化的顺序
key-write = 复盘时：添加注释和标记
key-delete = 删除变化或对局
key-hint = 提示；复盘时：实时分析
key-mute = 静音
key-fullscreen = 全屏
key-escape = 关闭对话框，或询问是否退出

## For screen readers

board = 棋盘，{ $lines } 路
point-empty = { $point }，空
point-forbidden = { $point }，禁手
point-stone = { $point }，{ $color }，第 { $number } 手
point-set-up = { $point }，{ $color }
move-said = 第 { $number } 手：{ $color }，{ $point }
two-sentences = { $first }。{ $second }

## Tabs and files

tabs = 页面
tab-play = 对弈
tab-review = 复盘
tab-puzzles = 练习
tab-games = 棋谱库
files = 打开、保存与分享
group-open = 打开
group-record = 棋谱
group-picture = 图片
open-file = 打开棋谱…
open-folder = 打开棋谱文件夹…
paste = 粘贴棋谱
save-sgf = 另存为 SGF…
save-lib = 另存为 RenLib .lib…
save-psq = 另存为 Piskvork .psq…
save-picture = 把棋盘存为 PNG 图片…
copy-picture = 复制棋盘图片
save-animation = 把整局棋存为 GIF 动图…
make-handout = 制作讲义棋图...
handout = 讲义棋图
caption = 图注
number-from = 从第几手起标号
count-from-one = 把这一手标为 1
crop = 只保留有子的部分
copy-handout = 复制
save-handout = 保存...
copy-moves = 复制着法
choose-record = 打开棋谱
choose-folder = 打开棋谱文件夹
choose-destination = 另存为
game-records = 棋谱文件
all-files = 所有文件
not-saved = 未能保存

## Browsing a record

versus = { $black } – { $white }
ai-at-level = 电脑（{ $level } 级）
untitled = 未命名棋谱
encoding = 文字编码
encoding-automatic = 自动
pass = 停着
node-start = 开始
node-set-up = 摆子
node-note = 注释
first-move = 回到开始
back = 后退一手
forward = 前进一手
last-move = 跳到最后
previous-game = 上一局
next-game = 下一局
close-record = 关闭这份棋谱
promote = 设为主线
delete-line = 删除变化
edit = 编辑
undo-edit = 撤销上一次编辑
group-variation = 当前变化
group-whole-record = 整份棋谱
move-earlier = 前移
move-later = 后移
add-pass = 添加停着
turn-board = 顺时针旋转
mirror-board = 左右翻转
merge-file = 并入棋谱文件…
merge-clipboard = 并入剪贴板中的棋谱
play-on = 从这里接着下
details = 详情
name = 名称
date = 日期
event = 赛事
place = 地点
notes = 说明
file = 文件
result = 结果
winner = 胜方
winner-unknown = 未知
write = 批注
comment = 注释
comment-field = 给这一手写注释
marks = 标记
marks-text = 点击棋盘添加标记，再点一次可去掉。
own-label = 自定文字
mark-letter = 字母
mark-number = 数字
mark-triangle = 三角
mark-circle = 圆圈
mark-square = 方块
mark-cross = 叉号
in-other-line = 另一变化中：{ $comment }
explore = 查谱
games-from = 查找范围
own-games = 我的对局
collection = 棋谱集
no-collection = 请打开含有多局棋的文件或文件夹，例如 RenjuNet 的数据库。
indexing = 正在整理对局…
indexing-failed = 无法整理这些对局。
position-not-found = 没有对局出现过这个局面。
explored-move = { $point }，共 { $games } 局：黑胜 { $black }，和棋 { $draws }，白胜 { $white }
keep-trail = 把这几手加入棋谱
player = 棋手
years = 年份
years-unreadable = 年份，如 2019 或 2015-2020

## Setting up a position

set-up = 摆棋
set-up-text = 点击棋盘随意摆子，再点一次即可拿走。
brush = 要摆的棋子
in-turn = 轮流
undo-change = 撤销
erase = 擦除
side-to-move = 接下来轮到
clear = 清空
done = 完成

## The library

game-count = 共 { $count } 局
game-count-filtered = { $shown } 局，共 { $count } 局
move-count = { $count } 手
no-games = 你下的每一局棋都会保存在这里。
no-games-match = 没有符合条件的对局。
filter = 筛选
search = 搜索
all = 全部
friend = 朋友
imported = 其他
won = 胜
drawn = 和
lost = 负
unfinished = 未下完
resume = 继续
export = 导出
delete-game = 删除这局棋
against-levels = 人机战绩
tally = { $level }：{ $won } 胜 { $drawn } 和 { $lost } 负

## Messages

dismiss = 知道了
undo-deletion = 撤销
reading = 正在读取…
game-deleted = 已删除这局棋。
line-deleted = 已删除这一手及其后的变化。
merged = 已并入棋谱，新增 { $count } 手。
merge-size = 棋盘大小不同，无法合并。
merge-start = 起始局面不同，无法合并。
kept-in-library = 你的改动已存入棋谱库。
has-edited-copy = 棋谱库里有你编辑过的这个文件的副本。
open-copy = 打开
put-away = 没下完的那局已存入棋谱库。
bring-back = 接着下
copied = 已复制着法。
picture-copied = 已复制图片。
cannot-copy-picture = 无法把图片放入剪贴板。可以改为保存 PNG 图片。
too-long-to-animate = 这局棋超过了 { $count } 手，无法做成动图。
nothing-to-copy = 还没有可复制的着法。
nothing-to-paste = 剪贴板里没有文字。
no-clipboard = 无法使用剪贴板。
text-too-long = 此栏最多只能输入 { $count } 个字。
no-open-dialog = 这个桌面没有文件对话框。可以把文件拖进窗口、粘贴它的路径，或安装 zenity。
exported = 已保存为 { $path }
exported-without-dialog = 这个桌面没有文件对话框，因此已保存为 { $path }
loss-games = 文件中的其他对局未包含在内。
loss-variations = 不含变化。
loss-comments = 不含注释和标记。
loss-facts = 不含日期和结果。
loss-size = 不含棋盘大小和规则。
loss-set-up = 摆上的棋子已写成着法。
loss-symbols = 不含部分符号。
loss-code-page = 文字以 UTF-8 保存，在 RenLib 中可能显示为乱码。
export-size = RenLib 文件只能记录 15×15 的棋盘。请另存为 SGF。
export-pass = 双方不是从黑方起轮流落子，.psq 无法记录。请另存为 SGF。
export-late-set-up = 落子之后还有摆子或提子，只有 SGF 能记录。请另存为 SGF。
export-too-large = 文件太大，保存后将无法再打开。
cannot-open = 无法打开 { $path }：{ $cause }。
cannot-paste = 无法粘贴：{ $cause }。
cannot-write = 无法写入 { $path }：{ $cause }。
cannot-save = 无法保存：{ $cause }。你可以继续下棋，程序会继续尝试写入 { $path }
disk-full = 磁盘已满
no-permission = 没有权限
read-only = 磁盘为只读
not-found = 文件或文件夹不存在
is-a-folder = 这是一个文件夹
not-a-folder = 文件夹的位置被一个文件占用了
set-aside-damaged = 有一个存档文件已损坏，已原样移到 { $path }
set-aside-newer = 有一个存档文件来自更新的版本，已原样移到 { $path }
set-aside-several = 有 { $count } 个存档文件已损坏或来自更新的版本，已原样移到 { $path }

## What is wrong with a record

cause-at = { $place }，{ $cause }
place-line = 第 { $number } 行
place-byte = 第 { $number } 字节
place-move = 第 { $number } 手
no-record = 这不是棋谱
no-record-in-folder = 文件夹中没有棋谱
empty-file = 内容是空的
game-of-go = 这是围棋棋谱，不是五子棋
too-large = 文件超过了 { $megabytes } MB
too-many-moves = 着法超过了 { $count } 手
ends-early = 内容在对局中途中断
unexpected = 不应出现“{ $text }”
no-point = “{ $text }”不是棋盘上的点
no-size = “{ $text }”不是 5 到 22 路的正方形棋盘
other-game = “{ $text }”表示这不是五子棋
move-off-board = { $game ->
    [1] 第
   *[other] 第 { $game } 局第
} { $number } 手（{ $point }）在棋盘之外，这条变化只读到它之前。
move-on-stone = { $game ->
    [1] 第
   *[other] 第 { $game } 局第
} { $number } 手（{ $point }）落在已有的棋子上，这条变化只读到它之前。
more-lines-cut = 另有 { $count } 条变化也是如此。
unread = 着法在{ $place }中断，其后的内容没有读取。
truncated = 文件不完整，缺少部分着法。
taken-as-title = 第 { $number } 行含有坐标，但被当作标题。
garbled = 有些字符无法解码。可以在棋谱详情中另选文字编码。
skipped = { $place }不应出现“{ $text }”，已跳过。
no-semicolon = { $place }的对局应以“(;”开头。
unknown-rule = 无法识别规则“{ $text }”，已按无禁手规则读取。
taken-as-openings = 各行已读作 { $count } 个开局。如果它们是同一局棋，请写在一行里。
games-skipped = 有 { $count } 局的着法无法读取，已跳过。
files-skipped = 有 { $count } 个文件无法读取，已跳过。
files-read-in-part = 有 { $count } 个文件有误，可能只读取了一部分。

## What a move does. Each of these follows a point's name

move-does = { $point } { $phrase }。
this-turn = 这一手
merit-five = 连成五子
merit-straight-four = 形成活四
merit-double-four = 形成四四
merit-foul-trap = 冲四抓禁手
merit-four-three = 形成四三
merit-double-three = 形成双活三
merit-vcf = 开始连续冲四取胜
merit-vct = 开始连续进攻取胜
merit-blocks-four = 挡住冲四
merit-blocks-one-end = 只能挡住活四的一端
merit-blocks-three = 挡住活三
merit-stops-win = 化解对方的连续冲四
merit-four = 形成冲四
merit-three = 形成活三
merit-two = 形成活二
merit-quiet = 是一步平稳的棋
fault-leaves-three = 没有应对活三 { $stones }
fault-leaves-four = 没有应对冲四 { $stones }
fault-allows = 让对方可以在 { $point } { $merit }
fault-misses = 错过了在 { $point } { $merit }的机会
fault-costs = 使{ $color }的胜率从 { $from } 降到 { $to }
fault-double-three = 是三三禁手
fault-double-four = 是四四禁手
fault-overline = 是长连禁手
remark-cannot-block = 挡不住冲四：唯一的防点 { $point } { $foul }
remark-pass = 是停着
remark-after-the-end = 下在终局之后

## The coach

coach = 教练
review = 复盘
view = 视图
hint = 提示
seeking-hint = 正在寻找好棋…
hint-lost = { $color }已经必败。
hint-likely-lost = { $color }几乎必败。
hint-cannot-block = 黑方已经必败：冲四唯一的防点 { $point } { $foul }。
losing-move = { $point } 是败着：{ $phrase }。
take-back = 悔棋
wins-by-force = { $color }从 { $point } 开始就能必胜。
wins-whatever = 无论对方怎样应，{ $color }都必胜。
chances-are = { $color }的胜率为 { $percent }。
winning-chances = 胜率
reviewing = 正在复盘… { $percent }
reviewing-text = 这一手还没有评完。
nothing-to-review = 还没有可以复盘的着法。先下一局，或从棋谱库打开一局。
too-long-to-review = 主线太长，无法复盘。
step-to-review = 逐手前进，或点击胜率图。
off-the-main-line = 不是实战着法
off-the-main-line-text = 只有实战着法会被评分。用“分析”可以看这里的好点。
heading-lost = 第 { $number } 手 { $point } 是败着
heading-turning-point = 第 { $number } 手 { $point } 是转折点
heading-best = 第 { $number } 手 { $point } 是最佳着法
heading-good = 第 { $number } 手 { $point } 不错
heading-no-defence = 第 { $number } 手 { $point } 为时已晚
heading-in-doubt = 第 { $number } 手 { $point } 时形势已差
heading-inaccuracy = 第 { $number } 手 { $point } 是缓手
heading-mistake = 第 { $number } 手 { $point } 是失误
heading-blunder = 第 { $number } 手 { $point } 是恶手
heading-missed-win = 第 { $number } 手 { $point } 错失胜机
turning-point-is = 转折点是第 { $number } 手。
slid-away = 没有哪一手是败着：{ $color }是一点一点落入下风的。
to-turning-point = 跳到转折点
show-win = 演示胜法
hide-win = 收起胜法
retry = 再试一次
back-to-review = 返回复盘
better-moves = { $color }更好的下法
best-moves-were = { $color }当时的好点
analyse = 分析
analysis = 实时分析
fewer-lines = 减少候选
more-lines = 增加候选
depth-and-speed = 深度 { $depth } · 每秒 { $speed } 节点
win-in = { $count } 步胜
loss-in = { $count } 步负
wins-in = { $color } { $count } 步获胜。
exclude = 排除
click-to-exclude = 点击要排除的点。
excluded-points = 已排除 { $points }
all-excluded = 没有可分析的点了。
analysis-failed = 分析出错了。
vcf = VCF
vct = VCT
vcf-title = 连续冲四胜
vct-title = 连续攻击胜
no-vcf = { $color }没有连续冲四胜。
no-vct = { $color }没有连续攻击胜。
solver-gave-up = 没有找到必胜，也未能排除。
defences = 防点
defences-title = 应对威胁的防点
no-threat = { $color }没有必胜的威胁。
threatens-win-in = { $color }威胁 { $count } 步获胜。
defences-holding = 能防住：{ $moves }。
defences-open = 仍在验证：{ $moves }。
no-defence-holds = 怎么下都输。
game-is-over = 对局已经结束。
label-open-three = 活三
label-four = 冲四
label-open-four = 活四
label-threat = 威胁
label-better = 应下这里
label-try-here = 试试这里
row-good = 好棋
row-inaccuracy = 缓手
row-mistake = 失误
row-blunder = 恶手
row-missed-win = 错失胜机
row-too-late = 败局已定
row-ungraded = 未评价
teach-own-four = 你已经有四子，再下一子就连成五子了。
teach-own-three = 你有一个活三。把它走成两端都空着的活四，对方就挡不住了。
teach-three = { $color }有一个活三。除非你能冲四，否则要马上挡住。
teach-four = { $color }冲四了，不挡住的话下一手就连成五子。
teach-open-four = { $color }已经是活四，只能挡住一端。不妨悔棋再试。
teach-calm = 出现威胁时会在棋盘上框出：绿色是你的，紫色是对方的。
tip-1 = 开局尽量靠近中央，那里每个方向都能连子。
tip-2 = 两端都空着的三子是活三，必须马上挡住。
tip-3 = 留意自己两条线的交叉点，一子可能同时造出两个威胁。
tip-4 = 每次落子前，先想想对方要做什么。
tip-5 = 冲四能逼对方应棋，留到有后续手段时再用。
welcome = 第一次下五子棋？
welcome-text = 先连成五子就赢。点击棋盘即可开始，也可以先上几节简短的入门课。
start-lessons = 开始入门课
count-good = 共 { $all } 手，好棋 { $count } 手
count-too-late = 败局已定后 { $count } 手
count-ungraded = 未评 { $count } 手
count-inaccuracy = 缓手 { $count } 次
count-mistake = 失误 { $count } 次
count-blunder = 恶手 { $count } 次
count-missed-win = 错失胜机 { $count } 次

## Puzzles

section = 类别
lessons = 入门课
rated = 习题
own-puzzles = 我的错题
choose = 选题
again = 重来
next = 下一题
previous-puzzle = 上一题
next-puzzle = 下一题
previous-page = 上一页
next-page = 下一页
cell-new = 第 { $number } 题
cell-solved = 第 { $number } 题，已解出
cell-failed = 第 { $number } 题，上次没做对
daily-puzzle = 每日一题
you-play = 你是{ $color }
keep-playing = 从这里接着下
puzzle-number = 第 { $number } 题，共 { $count } 题
difficulty = 难度 { $rating }
puzzle-kind = 题型
kind-quick-win = 速胜
kind-vcf = VCF
kind-vct = VCT
kind-foul-trap = 抓禁手
kind-defence = 防守
puzzle-difficulty = 难度
difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
your-rating = 你的解题分
solved-count = 已解出 { $solved } 题，共 { $count } 题
no-own-puzzles = 还没有错题
no-own-puzzles-text = 复盘一局自己的棋，错失的胜机和败着就会变成这里的题目。
task-win = { $color }先走，怎样取胜？
task-hold = { $color }先走，怎样防守？
task-improve = 为{ $color }找一步更好的棋
task-win-text = 一直下到连成五子。只要保持必胜，哪一手都可以。
task-hold-text = 找出一手挡住进攻的棋，正解可能不止一个。
hint-idea = 提示：正解{ $merit }。
hint-stones = 请注意框出的棋子。
drill-goes-on = 正确。对方应在 { $point }，请继续。
drill-put-off = 冲四只是拖延。对方挡在 { $point }，你还需要找出正解。
drill-wrong = { $point } 不行。
drill-holds = 防住了
drill-solved = 答对了
answer-spoils-win = 对方应在 { $point } 后，找不到必胜的下法。
answer-is = 对方会应在 { $point }。
no-five = 这一手没有连成五子。
theme-five = 连五
theme-stop-four = 挡冲四
theme-straight-four = 活四
theme-stop-three = 挡活三
theme-fork = 一子双杀
theme-vcf = 连续冲四胜（VCF）
theme-vct = 连续进攻胜（VCT）
theme-defence = 防守
theme-foul-trap = 抓禁手

## Lessons

lesson-1-title = 五子连珠
lesson-1-text = 双方轮流在空的交叉点上落子，先连成五子的一方获胜。你执黑，已有四子：点击棋盘补上第五子。
lesson-1-moral = 这就是五子棋的目标。
lesson-2-title = 斜线与空隙
lesson-2-text = 横、竖、斜线都算，最后一子也可以填在中间。找出黑方的五连。
lesson-2-moral = 再加一子就能成五的棋形叫“四”。
lesson-3-title = 挡住冲四
lesson-3-text = 白方已经冲四，下一手就能连五。你必须马上挡住。
lesson-3-moral = 面对冲四，对方别无选择。
lesson-4-title = 活四
lesson-4-text = 两端都空着的四子叫活四，对方挡不住。先走成活四，再连成五子。
lesson-4-moral = 白方只能挡住一端。
lesson-5-title = 挡住活三
lesson-5-text = 白方有一个活三，再加一子就是活四。趁现在还来得及，挡住它。
lesson-5-moral = 除非自己能冲四，否则活三一定要应。
lesson-6-title = 双活三
lesson-6-text = 一个威胁挡得住，两个就挡不住了。找出一子形成两个活三的点，并下到连五。
lesson-6-moral = 多留意自己两条线的交叉点。
lesson-7-title = 四三
lesson-7-text = 一子同时形成冲四和活三。白方必须挡冲四，活三随后就成为活四。
lesson-7-moral = 多数对局都以四三取胜。
lesson-8-title = 提前防守
lesson-8-text = 白方现在既没有冲四也没有活三，但下一手就能形成四三。先防住它。
lesson-8-moral = 每次落子前，先想想对方要做什么。
lesson-9-title = 连续冲四
lesson-9-text = 白方有活三，但只要你不停冲四，白方就没空用它。一路冲四取胜。
lesson-9-moral = 棋手把这叫作 VCF。
lesson-10-title = 禁手
lesson-10-text = 有禁手规则下，黑方不能下三三、四四和长连。点击 × 可以看原因。四三不是禁手：用它取胜。
lesson-10-moral = 禁手抵消了黑方先行的优势。
lesson-11-title = 抓禁手
lesson-11-text = 现在你执白，白方没有禁手。冲一个四，让黑方只能挡在禁手点上。
lesson-11-moral = 现在可以去做习题了。

## The 26 openings

direct-opening = 直指开局：{ $number ->
    [1] 寒星
    [2] 溪月
    [3] 疏星
    [4] 花月
    [5] 残月
    [6] 雨月
    [7] 金星
    [8] 松月
    [9] 丘月
    [10] 新月
    [11] 瑞星
    [12] 山月
   *[13] 游星
}
indirect-opening = 斜指开局：{ $number ->
    [1] 长星
    [2] 峡月
    [3] 恒星
    [4] 水月
    [5] 流星
    [6] 云月
    [7] 浦月
    [8] 岚月
    [9] 银月
    [10] 明星
    [11] 斜月
    [12] 名月
   *[13] 彗星
}

## Opening rules

opening = 开局
opening-free = 自由
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap1 = 一手交换
opening-swap2 = Swap2
opening-rif = 三手交换
opening-yamaguchi = 山口
opening-soosyrv8 = 索索夫-8
opening-taraguchi10 = 塔拉山口-10
procedure-free = 落子不受限制。这样对黑方有利，其他开局规则都是为了抵消这一优势。
procedure-pro = 第 1 手下在天元，第 3 手须下在中央 5×5 之外。
procedure-long-pro = 第 1 手下在天元，第 3 手须下在中央 7×7 之外。
procedure-swap1 = 一方摆出第 1 手，另一方选择执黑或执白。
procedure-swap2 = 一方摆出三子。另一方选择执黑或执白，也可以再摆两子，改由对方选择。
procedure-rif = RIF 规则：一方在中央摆出三子，另一方选择执黑或执白。第 5 手黑方给出两个打点，由白方留下一个（五手两打）。
procedure-yamaguchi = 与 RIF 相同，但摆前三子的一方还要宣布第 5 手的打点数，1 至 8 个。
procedure-soosyrv8 = 与三手交换相同，但白方下第 4 手时指定 1 至 8 个打点，随后对方可以再次交换。
procedure-taraguchi10 = 前五手依次下在逐步扩大的范围内，每手之后都可以交换。第 4 手之后，黑方也可以不交换，改为给出十个打点。

## Who decides what in an opening

seat-you = 你
seat-ai = 电脑
seat-first = 甲方
seat-second = 乙方
seat-you-within = 你
seat-ai-within = 电脑
seat-first-within = 甲方
seat-second-within = 乙方
seat-wins = { $who }胜
black-stone = 黑
white-stone = 白
duty-three-stones = { $person ->
    [seat-you] 请你
   *[other] 由{ $who }
}摆出三子：黑、白、黑（{ $number }/3）。
duty-two-stones = { $person ->
    [seat-you] 请你
   *[other] 由{ $who }
}再摆两子：先白后黑（{ $number }/2）。
duty-stone = { $person ->
    [seat-you] 请你
   *[other] 由{ $who }
}落{ $stone }子，位置不限。
duty-centre = { $person ->
    [seat-you] 请你
   *[other] 由{ $who }
}在天元落{ $stone }子。
duty-within = { $person ->
    [seat-you] 请你
   *[other] 由{ $who }
}在中央 { $number }×{ $number } 内落{ $stone }子。
duty-outside = { $person ->
    [seat-you] 请你
   *[other] 由{ $who }
}在中央 { $number }×{ $number } 之外落{ $stone }子。
duty-choose = { $person ->
    [seat-you] 请你
   *[other] 由{ $who }
}选择执黑或执白。
duty-choose-or-add = { $person ->
    [seat-you] 请你
   *[other] 由{ $who }
}选择执黑或执白；也可以再摆两子，让{ $other }来选。
duty-choose-or-offer = { $person ->
    [seat-you] 请你
   *[other] 由{ $who }
}选择执黑或执白；也可以不交换，给出十个打点。
duty-count = { $person ->
    [seat-you] 请你
   *[other] 由{ $who }
}指定第 5 手的打点数量。
duty-offer = { $person ->
    [seat-you] 请你
   *[other] 由{ $who }
}给出第 5 手的打点（{ $number }/{ $count }），{ $other }会留下其中一个。
duty-confirm = 请确认这些打点，或点击其中一个将它撤回。
confirm-offers = 确认打点
duty-keep = { $person ->
    [seat-you] 请你
   *[other] 由{ $who }
}留下一个打点，作为黑方第 5 手。
tip-even = 之后{ $other }可以任选一方，所以局面越均衡越好。
tip-offers-next = 随后黑方给出第 5 手的打点。
tip-pro = 黑方第二子须远离天元，使对局更公平。
tip-choose = 棋子保持不动，接下来轮到{ $color }。
tip-count = 打点越多对黑方越不利，但随后{ $other }可以交换。
tip-lone-offer = 只需一个打点，落下即为第 5 手。
tip-offer = 各打点不能互相对称。
tip-keep = 选对黑方最不利的一个，其余打点会消失。
add-two = 再摆两子
take-black = 执黑
take-white = 执白
offer-ten = 十打
deed-took = { $who }选择{ $what }。
deed-took-and-left = { $who }选择{ $what }，{ $other }{ $left }。
deed-two-stones = { $who }选择再摆两子。
deed-ten-offers = { $who }选择给出十个打点。
deed-count = { $who }指定了 { $what } 个打点。
deed-offered = { $who }给出的打点是 { $what }。
deed-kept = { $who }留下了 { $what }。
must-be-centre = 不能下在 { $point }：第 1 手必须下在天元。
must-be-within = 不能下在 { $point }：这一手必须在中央 { $what }×{ $what } 之内。
must-be-outside = 不能下在 { $point }：这一手必须在中央 { $what }×{ $what } 之外。
enough-offers = 要改打 { $point }，请先点击撤回另一个打点。
symmetric-offer = { $point } 与打点 { $what } 对称，算作同一手。
not-offered = { $point } 不是打点，请从带字母的方块中选择。
choose-first = 请先用按钮作出选择。
point-offer = { $point }，打点 { $letter }
suggestion = 教练建议：{ $what }。
remark-in-opening = 是按开局规则摆出的，不作评价
heading-opening = 第 { $number } 手 { $point } 属于开局
heading-choice = 第 { $number } 手 { $point } 时的选择
heading-lost-in-opening = 胜负取决于第 { $number } 手 { $point } 时的选择
choice-is-early = 后面还有选色的机会，这一次不影响胜负。
choice-is-sound = 这个选择没有问题。
choice-is-faulty = 另有更好的选择。
offer-values = 各打点的黑方胜率：{ $what }。
better-offer = 比其中最差的更好的打点：{ $what }。
white-kept = 白方保留了 { $point }。
better-to-keep = { $point } 对黑方更不利。
loss-opening = 未包含交换和打点。

## Presets

preset-casual = 休闲
preset-championship = 锦标赛
preset-renju = 连珠
terms = 规则与计时
preset = 常用规则
go-back = 返回
seat = 谁先摆子
seat-opens = 你
seat-answers = 电脑

## Clocks and draws

clock = 计时
time = 时限
other-time = 其他时限
other-time-help = 输入 15+10 或 45/步，最长 10 小时。
no-clock = 不计时
untimed = 不计时
sudden-death = 包干
increment = 加秒
per-move = 每手限时
gist-sudden-death = 整局总用时
gist-increment = 分钟 + 每手加秒
gist-per-move = 每手重新计时
minutes = { $count } 分钟
seconds = { $count } 秒
seconds-a-move = 每手 { $count } 秒
pause = 暂停
paused = 已暂停
paused-text = 对局已暂停。
key-pause = 暂停或继续计时
low-on-time = 时间不多了
offer-draw = 求和
agreed = 双方同意和棋
both-passed = 双方连续停着
passed = { $color }停了一手。
draw-title = 同意和棋？
draw-text = { $who }提议和棋，请{ $other }决定是否接受。
accept = 接受
decline = 拒绝
draw-offered = 电脑正在考虑你的和棋提议…
draw-declined = 电脑不同意和棋，对局继续。

## The system's message box, when there is no window
failure-graphics-windows = 五子棋无法使用这台电脑的显卡驱动。请通过 Windows 更新或电脑厂商的网站安装最新驱动，然后重新打开。
failure-graphics-macos = 五子棋无法在这台 Mac 上显示画面。请重新启动电脑；如果仍然不行，请更新 macOS。
failure-graphics-linux = 五子棋没有找到可用的显卡驱动。请安装发行版提供的 Mesa 驱动（Vulkan 或 OpenGL），然后重新打开。
failure-libraries = 缺少五子棋所需的系统库。请安装下面列出的库，然后重新打开。
failure-file = 无法打开这个文件。请确认它是棋谱，并且你有权限读取。
failure-saving = 有些内容没能保存到五子棋的文件夹。
failure-other = 五子棋意外停止。请重新打开；如果再次出现，请重新启动电脑。
failure-details = 详细信息：{ $details }
failure-log = 日志位于 { $path }

## The menu bar of a Mac
menu-about = 关于五子棋
menu-services = 服务
menu-hide = 隐藏五子棋
menu-hide-others = 隐藏其他
menu-show-all = 全部显示
menu-edit = 编辑
menu-window = 窗口
menu-minimise = 最小化
menu-zoom = 缩放
menu-full-screen = 全屏幕
menu-help = 帮助
