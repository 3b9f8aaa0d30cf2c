app-name = 五子棋
window-title = 五子棋 — { $state }

## The state of the game

black = 黑方
white = 白方
you = 你
ai = 電腦
black-to-move = 輪到黑方
white-to-move = 輪到白方
black-wins = 黑方勝
white-wins = 白方勝
draw = 和棋
you-win = 恭喜，你贏了
ai-wins = 電腦獲勝
your-turn = 輪到你落子
to-move = 請落子
to-choose = 請選擇
waiting = 等待中
thinking = 思考中
tap-again = 再點一次落子
five-in-a-row = 五子連珠
resigned = { $who }認輸
timed-out = { $who }超時
board-full = 已無處落子
series-score = { $who }   { $first } : { $second }   { $rival }
game-kind = { $rule } · { $lines } 路

## Levels

level-short = { $level } 級
level-long = { $name } · { $level } 級
level-name = { $level ->
    [1] 入門
    [2] 新手
    [3] 初級
    [4] 業餘
    [5] 資深
    [6] 高手
    [7] 大師
   *[8] 冠軍
}

## Winning rules

rule = 規則
rule-freestyle = 無禁手
rule-standard = 標準
rule-renju = 有禁手
rule-caro = Caro
gist-freestyle = 五子或更多即勝
gist-standard = 恰好五子才算勝
gist-renju = 黑方有禁手（連珠）
gist-caro = 兩端被堵的五連不算
foul-double-three = { $point } 是三三禁手：黑方不能一子同時形成兩個活三。
foul-double-four = { $point } 是四四禁手：黑方不能一子同時形成兩個四。
foul-overline = { $point } 是長連禁手：黑方不能連成六子或更多。
no-win-by-overline = { $point } 形成了長連。本規則下，恰好五子才算勝。
no-win-when-closed = { $point } 連成了五子，但兩端都被堵住，不算勝。

## Controls

undo = 悔棋
redo = 取消悔棋
resign = 認輸
new-game = 新對局
play-again = 再來一局
try-level = 試試 { $level } 級
next-level = 挑戰 { $level } 級
see-why = 看看輸在哪裡
swap-and-play = 交換黑白，再來一局
fitting-lesson = 入門課：{ $title }
change-level = 調整難度
change-name = 棋手姓名
to-hot-seat = 雙人對弈
to-ai = 與電腦對弈
switch-language = 切換到 { $language }
sound = 聲音
settings = 設定
help = 規則與按鍵
menu = 更多
moves = 棋譜
close = 關閉
cancel = 取消

## New game

opponent = 對手
opponent-ai = 電腦
opponent-person = 朋友
opponent-watch = 觀戰
opponent-engine = 其他引擎
side = 你執哪方
side-black = 執黑
side-white = 執白
side-random = 隨機
side-alternate = 輪流
black-moves-first = 黑方先行
head-start = 讓子
head-start-none = 不讓
head-start-stones = { $count } 子
head-start-for-you = 你先多擺几子
head-start-for-black = 黑方先多擺几子
level = 難度
size = 棋盤
start = 開始

## Settings

language = 語言
material = 棋盤與棋子
material-kaya = 榧木
material-walnut = 胡桃木
material-bamboo = 竹
material-notebook = 方格本
material-print = 印刷
theme = 主題
theme-dark = 深色
theme-light = 淺色
theme-contrast = 高對比度
volume = 音量
volume-off = 靜音
coordinates = 顯示座標
move-numbers = 顯示手數
numbers = 手數
teaching = 教學模式
reduced-motion = 減少動畫
confirm-taps = 點兩次落子（觸控螢幕）

## Questions

resign-title = 確定認輸？
resign-to-ai = 本局將判電腦獲勝。悔棋可以撤回認輸。
resign-to-friend = { $who }認輸，{ $other }獲勝。悔棋可以撤回認輸。
quit-title = 結束五子棋？
quit-text = 結束前會儲存對局，下次開啟可以接著下。
quit-anyway = 仍然結束
quit-unsaved = 目前無法儲存到棋譜庫。如需保留最近的對局，請在結束前另存到別處。
save-unsaved = 另存為…
quit = 結束
ai-failed-title = 電腦停止了思考
ai-failed-text = 電腦思考時出了錯，對局完好無損。可以讓它重試，也可以由你執雙方繼續。
take-over = 執雙方繼續
try-again = 重試
engine = 引擎
engines = 引擎
first-program = 先手
second-program = 後手
engine-time = 引擎每步用時
built-in-engine = 內建的電腦
unknown-engine = 未知引擎
engines-text = 可以加入任何支援 Gomocup 協定的程式。它會以你的權限執行，請只加入可信的程式。
add-engine = 加入引擎...
remove-engine = 從清單中移除
choose-engine = 選擇引擎程式
choose-analyst = 用其他引擎分析
no-engine-dialog = 此桌面沒有檔案對話框。請用 --engine 加程式路徑啟動，或安裝 zenity。
engine-plays = 引擎思考 { $seconds } 秒後下在 { $point }。
engine-says = 引擎原話：{ $what }
engine-failed-title = 引擎沒有落子
engine-not-added = 這個引擎不在你的清單中。
engine-cannot-start = 無法啟動引擎：{ $what }。
engine-crashed = 引擎當機或自行結束了。
engine-hung = 引擎沒有按時回應，已被終止。
engine-flooded = 引擎不停地輸出，已被終止。
engine-wrong-answer = 引擎的回應是「{ $what }」。
engine-foul = 引擎想下的 { $what } 是禁手，它可能不支援本規則。
engine-on-stone = 引擎想下的 { $what } 已經有子。
game-unharmed = 對局完好無損。
replace-engine = 改由內建的電腦接著下

## Rules and keys

rules = 規則
rules-text = 黑方先行，雙方輪流在空的交叉點上落子。先在橫、豎或斜線上連成五子的一方獲勝。棋盤下滿則為和棋。
rules-freestyle = 無禁手：六子或更多（長連）也算勝。
rules-standard = 標準：恰好五子才算勝，長連不算，對局繼續。
rules-renju = 有禁手：黑方不得下出三三、四四或長連，除非這一手同時恰好連成五子。禁手點以 × 標出。白方沒有這些限制。
rules-caro = Caro（越南規則）：恰好五子才算勝，但兩端都被對方棋子堵住的不算。棋盤邊緣不算堵。
rules-tip = 兩端都空著的三子叫活三，要馬上擋住，晚一步就來不及了。
keys = 按鍵
key-cursor = 移動棋盤游標
key-place = 落子
key-next = 下一個控制項
key-restart = 按目前設定重開一局
key-new = 選擇設定，開新對局
key-mode = 換對手（電腦或朋友），重開一局
key-scroll = 捲動棋譜
key-tabs = 切換頁面
key-browse = 覆盤時：後退或前進一手
key-variations = 覆盤時：切換變化；棋譜庫中：選擇對局
key-reorder = 覆盤時：調整變化的順序
key-write = 覆盤時：加上註解和標記
key-delete = 刪除變化或對局
key-hint = 提示；覆盤時：即時分析
key-mute = 靜音
key-fullscreen = 全螢幕
key-escape = 關閉對話方塊，或詢問是否結束

## For screen readers

board = 棋盤，{ $lines } 路
point-empty = { $point }，空
point-forbidden = { $point }，禁手
point-stone = { $point }，{ $color }，第 { $number } 手
point-set-up = { $point }，{ $color }
move-said = 第 { $number } 手：{ $color }，{ $point }
two-sentences = { $first }。{ $second }

## Tabs and files

tabs = 頁面
tab-play = 對弈
tab-review = 覆盤
tab-puzzles = 練習
tab-games = 棋譜庫
files = 開啟、儲存與分享
group-open = 開啟
group-record = 棋譜
group-picture = 圖片
open-file = 開啟棋譜…
open-folder = 開啟棋譜資料夾…
paste = 貼上棋譜
save-sgf = 另存為 SGF…
save-lib = 另存為 RenLib .lib…
save-psq = 另存為 Piskvork .psq…
save-picture = 把棋盤存為 PNG 圖片…
copy-picture = 複製棋盤圖片
save-animation = 把整局棋存為 GIF 動畫…
make-handout = 製作講義棋圖...
handout = 講義棋圖
caption = 圖說
number-from = 從第幾手起標號
count-from-one = 把這一手標為 1
crop = 只保留有子的部分
copy-handout = 複製
save-handout = 儲存...
copy-moves = 複製著法
choose-record = 開啟棋譜
choose-folder = 開啟棋譜資料夾
choose-destination = 另存為
game-records = 棋譜檔案
all-files = 所有檔案
not-saved = 未能儲存

## Browsing a record

versus = { $black } – { $white }
ai-at-level = 電腦（{ $level } 級）
untitled = 未命名棋譜
encoding = 文字編碼
encoding-automatic = 自動
pass = 虛手
node-start = 開始
node-set-up = 擺子
node-note = 註解
first-move = 回到開始
back = 後退一手
forward = 前進一手
last-move = 跳到最後
previous-game = 上一局
next-game = 下一局
close-record = 關閉這份棋譜
promote = 設為主線
delete-line = 刪除變化
edit = 編輯
undo-edit = 復原上一次編輯
group-variation = 目前的變化
group-whole-record = 整份棋譜
move-earlier = 前移
move-later = 後移
add-pass = 加入虛手
turn-board = 順時針旋轉
mirror-board = 左右翻轉
merge-file = 併入棋譜檔案…
merge-clipboard = 併入剪貼簿中的棋譜
play-on = 從這裡接著下
details = 詳細資料
name = 名稱
date = 日期
event = 賽事
place = 地點
notes = 說明
file = 檔案
result = 結果
winner = 勝方
winner-unknown = 未知
write = 批註
comment = 註解
comment-field = 給這一手寫註解
marks = 標記
marks-text = 點擊棋盤加上標記，再點一次可去掉。
own-label = 自訂文字
mark-letter = 字母
mark-number = 數字
mark-triangle = 三角
mark-circle = 圓圈
mark-square = 方塊
mark-cross = 叉號
in-other-line = 另一變化中：{ $comment }
explore = 查譜
games-from = 查找範圍
own-games = 我的對局
collection = 棋譜集
no-collection = 請開啟含有多局棋的檔案或資料夾，例如 RenjuNet 的資料庫。
indexing = 正在整理對局…
indexing-failed = 無法整理這些對局。
position-not-found = 沒有對局出現過這個局面。
explored-move = { $point }，共 { $games } 局：黑勝 { $black }，和棋 { $draws }，白勝 { $white }
keep-trail = 把這幾手加入棋譜
player = 棋手
years = 年份
years-unreadable = 年份，如 2019 或 2015-2020

## Setting up a position

set-up = 擺棋
set-up-text = 點一下棋盤隨意擺子，再點一次即可拿走。
brush = 要擺的棋子
in-turn = 輪流
undo-change = 復原
erase = 擦除
side-to-move = 接下來輪到
clear = 清空
done = 完成

## The library

game-count = 共 { $count } 局
game-count-filtered = { $shown } 局，共 { $count } 局
move-count = { $count } 手
no-games = 你下的每一局棋都會儲存在這裡。
no-games-match = 沒有符合條件的對局。
filter = 篩選
search = 搜尋
all = 全部
friend = 朋友
imported = 其他
won = 勝
drawn = 和
lost = 負
unfinished = 未下完
resume = 繼續
export = 匯出
delete-game = 刪除這局棋
against-levels = 人機戰績
tally = { $level }：{ $won } 勝 { $drawn } 和 { $lost } 負

## Messages

dismiss = 知道了
undo-deletion = 復原
reading = 正在讀取…
game-deleted = 已刪除這局棋。
line-deleted = 已刪除這一手及其後的變化。
merged = 已併入棋譜，新增 { $count } 手。
merge-size = 棋盤大小不同，無法合併。
merge-start = 起始局面不同，無法合併。
kept-in-library = 你的改動已存入棋譜庫。
has-edited-copy = 棋譜庫裡有你編輯過的這個檔案的副本。
open-copy = 開啟
put-away = 沒下完的那局已存入棋譜庫。
bring-back = 接著下
copied = 已複製著法。
picture-copied = 已複製圖片。
cannot-copy-picture = 無法把圖片放入剪貼簿。可以改為儲存 PNG 圖片。
too-long-to-animate = 這局棋超過了 { $count } 手，無法做成動畫。
nothing-to-copy = 還沒有可複製的著法。
nothing-to-paste = 剪貼簿裡沒有文字。
no-clipboard = 無法使用剪貼簿。
text-too-long = 此欄最多只能輸入 { $count } 個字。
no-open-dialog = 這個桌面沒有檔案對話方塊。可以把檔案拖進視窗、貼上它的路徑，或安裝 zenity。
exported = 已儲存為 { $path }
exported-without-dialog = 這個桌面沒有檔案對話方塊，因此已儲存為 { $path }
loss-games = 檔案中的其他對局未包含在內。
loss-variations = 不含變化。
loss-comments = 不含註解和標記。
loss-facts = 不含日期和結果。
loss-size = 不含棋盤大小和規則。
loss-set-up = 擺上的棋子已寫成著法。
loss-symbols = 不含部分符號。
loss-code-page = 文字以 UTF-8 儲存，在 RenLib 中可能顯示為亂碼。
export-size = RenLib 檔案只能記錄 15×15 的棋盤。請另存為 SGF。
export-pass = 雙方不是從黑方起輪流落子，.psq 無法記錄。請另存為 SGF。
export-late-set-up = 落子之後還有擺子或提子，只有 SGF 能記錄。請另存為 SGF。
export-too-large = 檔案太大，儲存後將無法再開啟。
cannot-open = 無法開啟 { $path }：{ $cause }。
cannot-paste = 無法貼上：{ $cause }。
cannot-write = 無法寫入 { $path }：{ $cause }。
cannot-save = 無法儲存：{ $cause }。你可以繼續下棋，程式會繼續嘗試寫入 { $path }
disk-full = 磁碟已滿
no-permission = 沒有權限
read-only = 磁碟為唯讀
not-found = 檔案或資料夾不存在
is-a-folder = 這是一個資料夾
not-a-folder = 資料夾的位置被一個檔案佔用了
set-aside-damaged = 有一個存檔已損壞，已原樣移到 { $path }
set-aside-newer = 有一個存檔來自更新的版本，已原樣移到 { $path }
set-aside-several = 有 { $count } 個存檔已損壞或來自更新的版本，已原樣移到 { $path }

## What is wrong with a record

cause-at = { $place }，{ $cause }
place-line = 第 { $number } 行
place-byte = 第 { $number } 位元組
place-move = 第 { $number } 手
no-record = 這不是棋譜
no-record-in-folder = 資料夾中沒有棋譜
empty-file = 內容是空的
game-of-go = 這是圍棋棋譜，不是五子棋
too-large = 檔案超過了 { $megabytes } MB
too-many-moves = 著法超過了 { $count } 手
ends-early = 內容在對局中途中斷
unexpected = 不應出現「{ $text }」
no-point = 「{ $text }」不是棋盤上的點
no-size = 「{ $text }」不是 5 到 22 路的正方形棋盤
other-game = 「{ $text }」表示這不是五子棋
move-off-board = { $game ->
    [1] 第
   *[other] 第 { $game } 局第
} { $number } 手（{ $point }）在棋盤之外，這條變化唯讀到它之前。
move-on-stone = { $game ->
    [1] 第
   *[other] 第 { $game } 局第
} { $number } 手（{ $point }）落在已有的棋子上，這條變化唯讀到它之前。
more-lines-cut = 另有 { $count } 條變化也是如此。
unread = 著法在{ $place }中斷，其後的內容沒有讀取。
truncated = 檔案不完整，缺少部分著法。
taken-as-title = 第 { $number } 行含有座標，但被當作標題。
garbled = 有些字元無法解碼。可以在棋譜詳細資料中另選文字編碼。
skipped = { $place }不應出現「{ $text }」，已跳過。
no-semicolon = { $place }的對局應以「(;」開頭。
unknown-rule = 無法識別規則「{ $text }」，已按無禁手規則讀取。
taken-as-openings = 各行已讀作 { $count } 個開局。如果它們是同一局棋，請寫在一行裡。
games-skipped = 有 { $count } 局的著法無法讀取，已跳過。
files-skipped = 有 { $count } 個檔案無法讀取，已跳過。
files-read-in-part = 有 { $count } 個檔案有誤，可能只讀取了一部分。

## What a move does. Each of these follows a point's name

move-does = { $point } { $phrase }。
this-turn = 這一手
merit-five = 連成五子
merit-straight-four = 形成活四
merit-double-four = 形成四四
merit-foul-trap = 衝四抓禁手
merit-four-three = 形成四三
merit-double-three = 形成雙活三
merit-vcf = 開始連續衝四取勝
merit-vct = 開始連續進攻取勝
merit-blocks-four = 擋住衝四
merit-blocks-one-end = 只能擋住活四的一端
merit-blocks-three = 擋住活三
merit-stops-win = 化解對方的連續衝四
merit-four = 形成衝四
merit-three = 形成活三
merit-two = 形成活二
merit-quiet = 是一步平穩的棋
fault-leaves-three = 沒有應對活三 { $stones }
fault-leaves-four = 沒有應對沖四 { $stones }
fault-allows = 讓對方可以在 { $point } { $merit }
fault-misses = 錯過了在 { $point } { $merit }的機會
fault-costs = 使{ $color }的勝率從 { $from } 降到 { $to }
fault-double-three = 是三三禁手
fault-double-four = 是四四禁手
fault-overline = 是長連禁手
remark-cannot-block = 擋不住衝四：唯一的防點 { $point } { $foul }
remark-pass = 是虛手
remark-after-the-end = 下在終局之後

## The coach

coach = 教練
review = 覆盤
view = 檢視
hint = 提示
seeking-hint = 正在尋找好棋…
hint-lost = { $color }已經必敗。
hint-likely-lost = { $color }幾乎必敗。
hint-cannot-block = 黑方已經必敗：衝四唯一的防點 { $point } { $foul }。
losing-move = { $point } 是敗著：{ $phrase }。
take-back = 悔棋
wins-by-force = { $color }從 { $point } 開始就能必勝。
wins-whatever = 無論對方怎樣應，{ $color }都必勝。
chances-are = { $color }的勝率為 { $percent }。
winning-chances = 勝率
reviewing = 正在覆盤… { $percent }
reviewing-text = 這一手還沒有評完。
nothing-to-review = 還沒有可以覆盤的著法。先下一局，或從棋譜庫開啟一局。
too-long-to-review = 主線太長，無法覆盤。
step-to-review = 逐手前進，或點一下勝率圖。
off-the-main-line = 不是實戰著法
off-the-main-line-text = 只有實戰著法會被評分。用「分析」可以看這裡的好點。
heading-lost = 第 { $number } 手 { $point } 是敗著
heading-turning-point = 第 { $number } 手 { $point } 是轉折點
heading-best = 第 { $number } 手 { $point } 是最佳著法
heading-good = 第 { $number } 手 { $point } 不錯
heading-no-defence = 第 { $number } 手 { $point } 為時已晚
heading-in-doubt = 第 { $number } 手 { $point } 時形勢已差
heading-inaccuracy = 第 { $number } 手 { $point } 是緩手
heading-mistake = 第 { $number } 手 { $point } 是失誤
heading-blunder = 第 { $number } 手 { $point } 是惡手
heading-missed-win = 第 { $number } 手 { $point } 錯失勝機
turning-point-is = 轉折點是第 { $number } 手。
slid-away = 沒有哪一手是敗著：{ $color }是一點一點落入下風的。
to-turning-point = 跳到轉折點
show-win = 演示勝法
hide-win = 收起勝法
retry = 再試一次
back-to-review = 返回覆盤
better-moves = { $color }更好的下法
best-moves-were = { $color }當時的好點
analyse = 分析
analysis = 即時分析
fewer-lines = 減少候選
more-lines = 增加候選
depth-and-speed = 深度 { $depth } · 每秒 { $speed } 節點
win-in = { $count } 步勝
loss-in = { $count } 步負
wins-in = { $color } { $count } 步獲勝。
exclude = 排除
click-to-exclude = 點選要排除的點。
excluded-points = 已排除 { $points }
all-excluded = 沒有可分析的點了。
analysis-failed = 分析出錯了。
vcf = VCF
vct = VCT
vcf-title = 連續衝四勝
vct-title = 連續攻擊勝
no-vcf = { $color }沒有連續衝四勝。
no-vct = { $color }沒有連續攻擊勝。
solver-gave-up = 沒有找到必勝，也未能排除。
defences = 防點
defences-title = 應對威脅的防點
no-threat = { $color }沒有必勝的威脅。
threatens-win-in = { $color }威脅 { $count } 步獲勝。
defences-holding = 能防住：{ $moves }。
defences-open = 仍在驗證：{ $moves }。
no-defence-holds = 怎麼下都輸。
game-is-over = 對局已經結束。
label-open-three = 活三
label-four = 衝四
label-open-four = 活四
label-threat = 威脅
label-better = 應下這裡
label-try-here = 試試這裡
row-good = 好棋
row-inaccuracy = 緩手
row-mistake = 失誤
row-blunder = 惡手
row-missed-win = 錯失勝機
row-too-late = 敗局已定
row-ungraded = 未評價
teach-own-four = 你已經有四子，再下一子就連成五子了。
teach-own-three = 你有一個活三。把它走成兩端都空著的活四，對方就擋不住了。
teach-three = { $color }有一個活三。除非你能衝四，否則要馬上擋住。
teach-four = { $color }衝四了，不擋住的話下一手就連成五子。
teach-open-four = { $color }已經是活四，只能擋住一端。不妨悔棋再試。
teach-calm = 出現威脅時會在棋盤上框出：綠色是你的，紫色是對方的。
tip-1 = 開局儘量靠近中央，那裡每個方向都能連子。
tip-2 = 兩端都空著的三子是活三，必須馬上擋住。
tip-3 = 留意自己兩條線的交叉點，一子可能同時造出兩個威脅。
tip-4 = 每次落子前，先想想對方要做什麼。
tip-5 = 衝四能逼對方應棋，留到有後續手段時再用。
welcome = 第一次下五子棋？
welcome-text = 先連成五子就贏。點一下棋盤即可開始，也可以先上幾節簡短的入門課。
start-lessons = 開始入門課
count-good = 共 { $all } 手，好棋 { $count } 手
count-too-late = 敗局已定後 { $count } 手
count-ungraded = 未評 { $count } 手
count-inaccuracy = 緩手 { $count } 次
count-mistake = 失誤 { $count } 次
count-blunder = 惡手 { $count } 次
count-missed-win = 錯失勝機 { $count } 次

## Puzzles

section = 類別
lessons = 入門課
rated = 習題
own-puzzles = 我的錯題
choose = 選題
again = 重來
next = 下一題
previous-puzzle = 上一題
next-puzzle = 下一題
previous-page = 上一頁
next-page = 下一頁
cell-new = 第 { $number } 題
cell-solved = 第 { $number } 題，已解出
cell-failed = 第 { $number } 題，上次沒做對
daily-puzzle = 每日一題
you-play = 你是{ $color }
keep-playing = 從這裡接著下
puzzle-number = 第 { $number } 題，共 { $count } 題
difficulty = 難度 { $rating }
puzzle-kind = 題型
kind-quick-win = 速勝
kind-vcf = VCF
kind-vct = VCT
kind-foul-trap = 抓禁手
kind-defence = 防守
puzzle-difficulty = 難度
difficulty-easy = 簡單
difficulty-medium = 中等
difficulty-hard = 困難
your-rating = 你的解題分
solved-count = 已解出 { $solved } 題，共 { $count } 題
no-own-puzzles = 還沒有錯題
no-own-puzzles-text = 覆盤一局自己的棋，錯失的勝機和敗著就會變成這裡的題目。
task-win = { $color }先走，怎樣取勝？
task-hold = { $color }先走，怎樣防守？
task-improve = 為{ $color }找一步更好的棋
task-win-text = 一直下到連成五子。只要保持必勝，哪一手都可以。
task-hold-text = 找出一手擋住進攻的棋，正解可能不止一個。
hint-idea = 提示：正解{ $merit }。
hint-stones = 請注意框出的棋子。
drill-goes-on = 正確。對方應在 { $point }，請繼續。
drill-put-off = 衝四只是拖延。對方擋在 { $point }，你還需要找出正解。
drill-wrong = { $point } 不行。
drill-holds = 防住了
drill-solved = 答對了
answer-spoils-win = 對方應在 { $point } 後，找不到必勝的下法。
answer-is = 對方會應在 { $point }。
no-five = 這一手沒有連成五子。
theme-five = 連五
theme-stop-four = 擋衝四
theme-straight-four = 活四
theme-stop-three = 擋活三
theme-fork = 一子雙殺
theme-vcf = 連續衝四勝（VCF）
theme-vct = 連續進攻勝（VCT）
theme-defence = 防守
theme-foul-trap = 抓禁手

## Lessons

lesson-1-title = 五子連珠
lesson-1-text = 雙方輪流在空的交叉點上落子，先連成五子的一方獲勝。你執黑，已有四子：點一下棋盤補上第五子。
lesson-1-moral = 這就是五子棋的目標。
lesson-2-title = 斜線與空隙
lesson-2-text = 橫、豎、斜線都算，最後一子也可以填在中間。找出黑方的五連。
lesson-2-moral = 再加一子就能成五的棋形叫「四」。
lesson-3-title = 擋住衝四
lesson-3-text = 白方已經衝四，下一手就能連五。你必須馬上擋住。
lesson-3-moral = 面對衝四，對方別無選擇。
lesson-4-title = 活四
lesson-4-text = 兩端都空著的四子叫活四，對方擋不住。先走成活四，再連成五子。
lesson-4-moral = 白方只能擋住一端。
lesson-5-title = 擋住活三
lesson-5-text = 白方有一個活三，再加一子就是活四。趁現在還來得及，擋住它。
lesson-5-moral = 除非自己能衝四，否則活三一定要應。
lesson-6-title = 雙活三
lesson-6-text = 一個威脅擋得住，兩個就擋不住了。找出一子形成兩個活三的點，並下到連五。
lesson-6-moral = 多留意自己兩條線的交叉點。
lesson-7-title = 四三
lesson-7-text = 一子同時形成衝四和活三。白方必須擋衝四，活三隨後就成為活四。
lesson-7-moral = 多數對局都以四三取勝。
lesson-8-title = 提前防守
lesson-8-text = 白方現在既沒有衝四也沒有活三，但下一手就能形成四三。先防住它。
lesson-8-moral = 每次落子前，先想想對方要做什麼。
lesson-9-title = 連續衝四
lesson-9-text = 白方有活三，但只要你不停衝四，白方就沒空用它。一路衝四取勝。
lesson-9-moral = 棋手把這叫作 VCF。
lesson-10-title = 禁手
lesson-10-text = 有禁手規則下，黑方不能下三三、四四和長連。點一下 × 可以看原因。四三不是禁手：用它取勝。
lesson-10-moral = 禁手抵消了黑方先行的優勢。
lesson-11-title = 抓禁手
lesson-11-text = 現在你執白，白方沒有禁手。衝一個四，讓黑方只能擋在禁手點上。
lesson-11-moral = 現在可以去做習題了。

## The 26 openings

direct-opening = 直指開局：{ $number ->
    [1] 寒星
    [2] 溪月
    [3] 疏星
    [4] 花月
    [5] 殘月
    [6] 雨月
    [7] 金星
    [8] 松月
    [9] 丘月
    [10] 新月
    [11] 瑞星
    [12] 山月
   *[13] 遊星
}
indirect-opening = 斜指開局：{ $number ->
    [1] 長星
    [2] 峽月
    [3] 恆星
    [4] 水月
    [5] 流星
    [6] 雲月
    [7] 浦月
    [8] 嵐月
    [9] 銀月
    [10] 明星
    [11] 斜月
    [12] 名月
   *[13] 彗星
}

## Opening rules

opening = 開局
opening-free = 自由
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap1 = 一手交換
opening-swap2 = Swap2
opening-rif = 三手交換
opening-yamaguchi = 山口
opening-soosyrv8 = 索索夫-8
opening-taraguchi10 = 塔拉山口-10
procedure-free = 落子不受限制。這樣對黑方有利，其他開局規則都是為了抵消這一優勢。
procedure-pro = 第 1 手下在天元，第 3 手須下在中央 5×5 之外。
procedure-long-pro = 第 1 手下在天元，第 3 手須下在中央 7×7 之外。
procedure-swap1 = 一方擺出第 1 手，另一方選擇執黑或執白。
procedure-swap2 = 一方擺出三子。另一方選擇執黑或執白，也可以再擺兩子，改由對方選擇。
procedure-rif = RIF 規則：一方在中央擺出三子，另一方選擇執黑或執白。第 5 手黑方給出兩個打點，由白方留下一個（五手兩打）。
procedure-yamaguchi = 與 RIF 相同，但擺前三子的一方還要宣布第 5 手的打點數，1 至 8 個。
procedure-soosyrv8 = 與三手交換相同，但白方下第 4 手時指定 1 至 8 個打點，隨後對方可以再次交換。
procedure-taraguchi10 = 前五手依次下在逐步擴大的範圍內，每手之後都可以交換。第 4 手之後，黑方也可以不交換，改為給出十個打點。

## Who decides what in an opening

seat-you = 你
seat-ai = 電腦
seat-first = 甲方
seat-second = 乙方
seat-you-within = 你
seat-ai-within = 電腦
seat-first-within = 甲方
seat-second-within = 乙方
seat-wins = { $who }勝
black-stone = 黑
white-stone = 白
duty-three-stones = { $person ->
    [seat-you] 請你
   *[other] 由{ $who }
}擺出三子：黑、白、黑（{ $number }/3）。
duty-two-stones = { $person ->
    [seat-you] 請你
   *[other] 由{ $who }
}再擺兩子：先白後黑（{ $number }/2）。
duty-stone = { $person ->
    [seat-you] 請你
   *[other] 由{ $who }
}落{ $stone }子，位置不限。
duty-centre = { $person ->
    [seat-you] 請你
   *[other] 由{ $who }
}在天元落{ $stone }子。
duty-within = { $person ->
    [seat-you] 請你
   *[other] 由{ $who }
}在中央 { $number }×{ $number } 內落{ $stone }子。
duty-outside = { $person ->
    [seat-you] 請你
   *[other] 由{ $who }
}在中央 { $number }×{ $number } 之外落{ $stone }子。
duty-choose = { $person ->
    [seat-you] 請你
   *[other] 由{ $who }
}選擇執黑或執白。
duty-choose-or-add = { $person ->
    [seat-you] 請你
   *[other] 由{ $who }
}選擇執黑或執白；也可以再擺兩子，讓{ $other }來選。
duty-choose-or-offer = { $person ->
    [seat-you] 請你
   *[other] 由{ $who }
}選擇執黑或執白；也可以不交換，給出十個打點。
duty-count = { $person ->
    [seat-you] 請你
   *[other] 由{ $who }
}指定第 5 手的打點數量。
duty-offer = { $person ->
    [seat-you] 請你
   *[other] 由{ $who }
}給出第 5 手的打點（{ $number }/{ $count }），{ $other }會留下其中一個。
duty-confirm = 請確認這些打點，或點擊其中一個將它撤回。
confirm-offers = 確認打點
duty-keep = { $person ->
    [seat-you] 請你
   *[other] 由{ $who }
}留下一個打點，作為黑方第 5 手。
tip-even = 之後{ $other }可以任選一方，所以局面越均衡越好。
tip-offers-next = 隨後黑方給出第 5 手的打點。
tip-pro = 黑方第二子須遠離天元，使對局更公平。
tip-choose = 棋子保持不動，接下來輪到{ $color }。
tip-count = 打點越多對黑方越不利，但隨後{ $other }可以交換。
tip-lone-offer = 只需一個打點，落下即為第 5 手。
tip-offer = 各打點不能互相對稱。
tip-keep = 選對黑方最不利的一個，其餘打點會消失。
add-two = 再擺兩子
take-black = 執黑
take-white = 執白
offer-ten = 十打
deed-took = { $who }選擇{ $what }。
deed-took-and-left = { $who }選擇{ $what }，{ $other }{ $left }。
deed-two-stones = { $who }選擇再擺兩子。
deed-ten-offers = { $who }選擇給出十個打點。
deed-count = { $who }指定了 { $what } 個打點。
deed-offered = { $who }給出的打點是 { $what }。
deed-kept = { $who }留下了 { $what }。
must-be-centre = 不能下在 { $point }：第 1 手必須下在天元。
must-be-within = 不能下在 { $point }：這一手必須在中央 { $what }×{ $what } 之內。
must-be-outside = 不能下在 { $point }：這一手必須在中央 { $what }×{ $what } 之外。
enough-offers = 要改打 { $point }，請先點擊撤回另一個打點。
symmetric-offer = { $point } 與打點 { $what } 對稱，算作同一手。
not-offered = { $point } 不是打點，請從帶字母的方塊中選擇。
choose-first = 請先用按鈕作出選擇。
point-offer = { $point }，打點 { $letter }
suggestion = 教練建議：{ $what }。
remark-in-opening = 是按開局規則擺出的，不作評價
heading-opening = 第 { $number } 手 { $point } 屬於開局
heading-choice = 第 { $number } 手 { $point } 時的選擇
heading-lost-in-opening = 勝負取決於第 { $number } 手 { $point } 時的選擇
choice-is-early = 後面還有選色的機會，這一次不影響勝負。
choice-is-sound = 這個選擇沒有問題。
choice-is-faulty = 另有更好的選擇。
offer-values = 各打點的黑方勝率：{ $what }。
better-offer = 比其中最差的更好的打點：{ $what }。
white-kept = 白方保留了 { $point }。
better-to-keep = { $point } 對黑方更不利。
loss-opening = 未包含交換和打點。

## Presets

preset-casual = 休閒
preset-championship = 錦標賽
preset-renju = 連珠
terms = 規則與計時
preset = 常用規則
go-back = 返回
seat = 誰先擺子
seat-opens = 你
seat-answers = 電腦

## Clocks and draws

clock = 計時
time = 時限
other-time = 其他時限
other-time-help = 輸入 15+10 或 45/步，最長 10 小時。
no-clock = 不計時
untimed = 不計時
sudden-death = 包時制
increment = 加秒
per-move = 每手限時
gist-sudden-death = 整局總用時
gist-increment = 分鐘 + 每手加秒
gist-per-move = 每手重新計時
minutes = { $count } 分鐘
seconds = { $count } 秒
seconds-a-move = 每手 { $count } 秒
pause = 暫停
paused = 已暫停
paused-text = 對局已暫停。
key-pause = 暫停或繼續計時
low-on-time = 時間不多了
offer-draw = 求和
agreed = 雙方同意和棋
both-passed = 雙方連續虛手
passed = { $color }虛手一次。
draw-title = 同意和棋？
draw-text = { $who }提議和棋，請{ $other }決定是否接受。
accept = 接受
decline = 拒絕
draw-offered = 電腦正在考慮你的和棋提議…
draw-declined = 電腦不同意和棋，對局繼續。

## The system's message box, when there is no window
failure-graphics-windows = 五子棋無法使用這台電腦的顯示卡驅動程式。請透過 Windows Update 或電腦廠商的網站安裝最新版本，然後重新開啟。
failure-graphics-macos = 五子棋無法在這台 Mac 上顯示畫面。請重新啟動電腦；如果仍然不行，請更新 macOS。
failure-graphics-linux = 五子棋找不到可用的顯示卡驅動程式。請安裝發行版提供的 Mesa 驅動程式（Vulkan 或 OpenGL），然後重新開啟。
failure-libraries = 缺少五子棋所需的系統程式庫。請安裝下面列出的項目，然後重新開啟。
failure-file = 無法開啟這個檔案。請確認它是棋譜，而且你有權限讀取。
failure-saving = 有些內容未能儲存到五子棋的資料夾。
failure-other = 五子棋意外停止。請重新開啟；如果再次發生，請重新啟動電腦。
failure-details = 詳細資訊：{ $details }
failure-log = 記錄檔位於 { $path }

## The menu bar of a Mac
menu-about = 關於五子棋
menu-services = 服務
menu-hide = 隱藏五子棋
menu-hide-others = 隱藏其他
menu-show-all = 顯示全部
menu-edit = 編輯
menu-window = 視窗
menu-minimise = 縮到最小
menu-zoom = 縮放
menu-full-screen = 全螢幕
menu-help = 輔助說明
