app-name = Wuzi
window-title = 五目並べ — { $state }

## The state of the game

black = 黒
white = 白
you = あなた
ai = AI
black-to-move = 黒の番
white-to-move = 白の番
black-wins = 黒の勝ち
white-wins = 白の勝ち
draw = 引き分け
you-win = あなたの勝ち！
ai-wins = AIの勝ち
your-turn = あなたの番
to-move = 手番
to-choose = 選択中
waiting = 待機中
thinking = 考え中
tap-again = もう一度タップ
five-in-a-row = 五連
resigned = { $who }の投了
timed-out = { $who }の時間切れ
board-full = 満局
series-score = { $who }   { $first } : { $second }   { $rival }
game-kind = { $rule } · { $lines }路

## Levels

level-short = レベル{ $level }
level-long = { $name } · レベル{ $level }
level-name = { $level ->
    [1] 入門
    [2] 初心者
    [3] 初級
    [4] 中級
    [5] 上級
    [6] 達人
    [7] 師範
   *[8] 名人
}

## Winning rules

rule = ルール
rule-freestyle = 自由
rule-standard = 標準
rule-renju = 連珠
rule-caro = カロ
gist-freestyle = 五つ以上で勝ち
gist-standard = ちょうど五つで勝ち
gist-renju = 黒に禁手あり
gist-caro = 両止めの五は無効
foul-double-three = { $point }は三三の禁手です。黒は一手で三を二つ作れません。
foul-double-four = { $point }は四四の禁手です。黒は一手で四を二つ作れません。
foul-overline = { $point }は長連の禁手です。黒は六つ以上並べられません。
no-win-by-overline = { $point }は長連です。このルールでは、ちょうど五つだけが勝ちです。
no-win-when-closed = { $point }で五つ並びましたが、両端が止められているので勝ちではありません。

## Controls

undo = 待った
redo = 進める
resign = 投了
new-game = 新しい対局
play-again = もう一局
try-level = レベル{ $level }へ
next-level = レベル{ $level }に挑戦
see-why = 敗因を見る
swap-and-play = 黒白を替えてもう一局
fitting-lesson = レッスン：{ $title }
change-level = レベルを変える
change-name = 対局者の名前
to-hot-seat = 二人で対局
to-ai = AIと対局
switch-language = { $language }に切り替える
sound = 音
settings = 設定
help = ルールとキー
menu = その他
moves = 棋譜
close = 閉じる
cancel = キャンセル

## New game

opponent = 相手
opponent-ai = AI
opponent-person = 友だち
opponent-watch = 観戦
opponent-engine = エンジン
side = あなたの石
side-black = 黒
side-white = 白
side-random = 運任せ
side-alternate = 交互
black-moves-first = 黒が先手
head-start = 置き石
head-start-none = なし
head-start-stones = { $count }子
head-start-for-you = あなたが先に置く石
head-start-for-black = 黒が先に置く石
level = レベル
size = 盤
start = 開始

## Settings

language = 言語
material = 盤と石
material-kaya = 榧
material-walnut = くるみ
material-bamboo = 竹
material-notebook = 方眼紙
material-print = 印刷
theme = テーマ
theme-dark = 暗い
theme-light = 明るい
theme-contrast = くっきり
volume = 音量
volume-off = オフ
coordinates = 座標を表示
move-numbers = 手順を表示
numbers = 手順
teaching = 指導モード
reduced-motion = 動きを減らす
confirm-taps = 二回タップで打つ

## Questions

resign-title = 投了しますか？
resign-to-ai = この対局はAIの勝ちになります。「待った」で取り消せます。
resign-to-friend = { $who }の投了で、{ $other }の勝ちになります。「待った」で取り消せます。
quit-title = 終了しますか？
quit-text = 終了する前に対局を保存します。次回は続きから打てます。
quit-anyway = 保存せず終了
quit-unsaved = いつものフォルダーに保存できません。最近の対局を残すには、終了する前に別の場所へ保存してください。
save-unsaved = 別名で保存…
quit = 終了
ai-failed-title = AIが止まりました
ai-failed-text = 思考中にエラーが起きました。対局は無事です。再試行するか、自分で両方を打ってください。
take-over = 両方を打つ
try-again = 再試行
engine = エンジン
engines = エンジン
first-program = 先手
second-program = 後手
engine-time = エンジンの一手の時間
built-in-engine = 内蔵のAI
unknown-engine = 不明なエンジン
engines-text = Gomocupプロトコルに対応したプログラムを追加できます。あなたの権限で動くので、信頼できるものだけを追加してください。
add-engine = エンジンを追加...
remove-engine = 一覧から外す
choose-engine = エンジンのプログラムを選ぶ
choose-analyst = ほかのエンジンで解析
no-engine-dialog = ファイル選択画面がありません。--engine にパスを付けて起動するか、zenity を入れてください。
engine-plays = エンジンは{ $seconds }秒で{ $point }を選びました。
engine-says = エンジンの出力：{ $what }
engine-failed-title = エンジンが着手しません
engine-not-added = このエンジンは一覧にありません。
engine-cannot-start = エンジンを起動できません：{ $what }。
engine-crashed = エンジンが異常終了しました。
engine-hung = エンジンが時間内に応答しないため、停止しました。
engine-flooded = エンジンの出力が止まらないため、停止しました。
engine-wrong-answer = エンジンの応答は「{ $what }」でした。
engine-foul = エンジンが禁手の{ $what }を選びました。このルールに未対応かもしれません。
engine-on-stone = エンジンが石のある{ $what }を選びました。
game-unharmed = 対局は無事です。
replace-engine = 内蔵のAIに交代する

## Rules and keys

rules = ルール
rules-text = 黒が先手で、空いている交点に交互に石を打ちます。縦、横、斜めのどれかに五つ続けて並べると勝ちです。盤が埋まると引き分けです。
rules-freestyle = 自由：六つ以上（長連）でも勝ちです。
rules-standard = 標準：ちょうど五つだけが勝ちです。長連では対局が続きます。
rules-renju = 連珠：黒の三三、四四、長連は禁手です。ただし同時に五連ができれば勝ちです。禁点には×が付きます。白に禁手はありません。
rules-caro = カロ：ちょうど五つで勝ちですが、両端に相手の石があると勝ちになりません。盤の端は止めに数えません。
rules-tip = 両端の空いた三はすぐに止めましょう。一手遅れると止まりません。
keys = キー
key-cursor = 盤のカーソルを動かす
key-place = 石を打つ
key-next = 次の項目へ
key-restart = 同じ設定で新しい対局
key-new = 設定を選んで新しい対局
key-mode = 相手（AIか友だち）を替えて新しい対局
key-scroll = 棋譜をスクロール
key-tabs = タブを切り替える
key-browse = 検討：一手戻る、進む
key-variations = 検討：別の変化。棋譜集：別の対局
key-reorder = 検討：変化の順番を変える
key-write = 検討：コメントと印を書く
key-delete = 変化や対局を削除
key-hint = ヒント。検討では解析
key-mute = 消音
key-fullscreen = 全画面
key-escape = ダイアログを閉じる、または終了の確認

## For screen readers

board = 盤、{ $lines }路
point-empty = { $point }、空点
point-forbidden = { $point }、禁点
point-stone = { $point }、{ $color }、{ $number }手目
point-set-up = { $point }、{ $color }
move-said = { $number }手目：{ $color }、{ $point }
two-sentences = { $first }。{ $second }

## Tabs and files

tabs = タブ
tab-play = 対局
tab-review = 検討
tab-puzzles = 問題
tab-games = 棋譜集
files = 開く、保存、共有
group-open = 開く
group-record = 棋譜
group-picture = 画像
open-file = 棋譜を開く…
open-folder = フォルダーを開く…
paste = 棋譜を貼り付ける
save-sgf = SGFで保存…
save-lib = RenLibの.libで保存…
save-psq = Piskvorkの.psqで保存…
save-picture = 盤面をPNGで保存…
copy-picture = 盤面を画像でコピー
save-animation = 対局をGIFで保存…
make-handout = 配布用の図を作る...
handout = 配布用の図
caption = 見出し
number-from = 番号を付ける最初の手
count-from-one = その手を1とする
crop = 石のある範囲だけ
copy-handout = コピー
save-handout = 保存...
copy-moves = 手順をコピー
choose-record = 棋譜を開く
choose-folder = 棋譜のフォルダーを開く
choose-destination = 名前を付けて保存
game-records = 棋譜ファイル
all-files = すべてのファイル
not-saved = 未保存

## Browsing a record

versus = { $black } – { $white }
ai-at-level = AI レベル{ $level }
untitled = 無題の棋譜
encoding = 文字コード
encoding-automatic = 自動
pass = パス
node-start = 開始
node-set-up = 配置
node-note = メモ
first-move = 最初へ
back = 一手戻る
forward = 一手進む
last-move = 最後へ
previous-game = 前の対局
next-game = 次の対局
close-record = この棋譜を閉じる
promote = 本譜にする
delete-line = 削除
edit = 編集
undo-edit = 編集を取り消す
group-variation = この変化
group-whole-record = 棋譜全体
move-earlier = 順番を前へ
move-later = 順番を後ろへ
add-pass = パスを加える
turn-board = 右に回転
mirror-board = 左右を反転
merge-file = 棋譜を取り込む…
merge-clipboard = 貼り付けて取り込む
play-on = ここから打つ
details = 詳細
name = 名前
date = 日付
event = 棋戦
place = 場所
notes = メモ
file = ファイル
result = 結果
winner = 勝者
winner-unknown = 不明
write = 書込
comment = コメント
comment-field = この手へのコメント
marks = 印
marks-text = 盤をクリックすると印が付き、もう一度で消えます。
own-label = 任意の文字
mark-letter = 英字
mark-number = 数字
mark-triangle = 三角
mark-circle = 丸
mark-square = 四角
mark-cross = バツ
in-other-line = 別の手順では：{ $comment }
explore = 定石
games-from = 調べる対局
own-games = 自分の対局
collection = ファイル
no-collection = RenjuNetのデータベースなど、多くの対局が入ったファイルやフォルダーを開いてください。
indexing = 対局を整理中…
indexing-failed = 対局を整理できませんでした。
position-not-found = この局面の対局はありません。
explored-move = { $point }、{ $games }局：黒勝ち{ $black }、引き分け{ $draws }、白勝ち{ $white }
keep-trail = この手順を棋譜に加える
player = 対局者
years = 年
years-unreadable = 年（例：2019、2015-2020）

## Setting up a position

set-up = 盤面編集
set-up-text = 好きな順に石を置けます。もう一度クリックすると取り除きます。
brush = 置く石
in-turn = 交互
undo-change = 元に戻す
erase = 消す
side-to-move = 次の手番
clear = 全消去
done = 完了

## The library

game-count = { $count }局
game-count-filtered = { $count }局中{ $shown }局
move-count = { $count }手
no-games = 打った対局はすべてここに残ります。
no-games-match = 条件に合う対局はありません。
filter = 絞り込み
search = 検索
all = 全部
friend = 友だち
imported = その他
won = 勝
drawn = 分
lost = 負
unfinished = 途中
resume = 再開
export = 書き出す
delete-game = この対局を削除
against-levels = 対AI成績
tally = { $level }：{ $won }勝{ $lost }敗{ $drawn }分

## Messages

dismiss = 閉じる
undo-deletion = 元に戻す
reading = 読み込み中…
game-deleted = 対局を削除しました。
line-deleted = この手と以降の手を削除しました。
merged = 棋譜を取り込み、{ $count }手増えました。
merge-size = 盤の大きさが違うため、取り込めません。
merge-start = 開始局面が違うため、取り込めません。
kept-in-library = 変更は棋譜集に残っています。
has-edited-copy = このファイルを編集したコピーがあります。
open-copy = 開く
put-away = 途中の対局は棋譜集に残っています。
bring-back = 対局に戻る
copied = 手順をコピーしました。
picture-copied = 画像をコピーしました。
cannot-copy-picture = 画像をクリップボードに入れられません。PNGで保存できます。
too-long-to-animate = 局面が{ $count }を超えるため、GIFにできません。
nothing-to-copy = コピーする手がありません。
nothing-to-paste = クリップボードに文字がありません。
no-clipboard = クリップボードを使えません。
text-too-long = この欄に入るのは{ $count }文字までです。
no-open-dialog = この環境にはファイル選択画面がありません。ファイルをウィンドウにドロップするか、パスを貼り付けるか、zenityを入れてください。
exported = 保存しました：{ $path }
exported-without-dialog = ファイル選択画面がないため、ここに保存しました：{ $path }
loss-games = ファイル内のほかの対局は含みません。
loss-variations = 変化は含みません。
loss-comments = コメントと印は含みません。
loss-facts = 日付と結果は含みません。
loss-size = 盤の大きさとルールは含みません。
loss-set-up = 配置した石は着手として書きます。
loss-symbols = 一部の記号は含みません。
loss-code-page = 文字はUTF-8で保存したため、RenLibでは文字化けすることがあります。
export-size = RenLibのファイルは15×15の盤専用です。SGFで保存してください。
export-pass = 黒から交互の着手ではないため、.psqにできません。SGFで保存してください。
export-late-set-up = 着手の後に石の配置や除去があり、SGFでしか残せません。SGFで保存してください。
export-too-large = ファイルが大きすぎて、後で開けなくなります。
cannot-open = { $path }を開けません。{ $cause }。
cannot-paste = 貼り付けられません。{ $cause }。
cannot-write = { $path }に書き込めません。{ $cause }。
cannot-save = 保存できません。{ $cause }。対局は続けられます。次の場所への保存を試し続けます：{ $path }
disk-full = ディスクがいっぱいです
no-permission = 権限がありません
read-only = ディスクが読み取り専用です
not-found = ファイルやフォルダーがありません
is-a-folder = これはフォルダーです
not-a-folder = フォルダーの場所にファイルがあります
set-aside-damaged = 保存ファイルが壊れています。そのまま次の場所へ移しました：{ $path }
set-aside-newer = 保存ファイルが新しい版のものです。そのまま次の場所へ移しました：{ $path }
set-aside-several = 保存ファイル{ $count }個が壊れているか、新しい版のものです。そのまま次の場所へ移しました：{ $path }

## What is wrong with a record

cause-at = { $place }：{ $cause }
place-line = { $number }行目
place-byte = { $number }バイト目
place-move = { $number }手目
no-record = 棋譜ではありません
no-record-in-folder = フォルダーに棋譜がありません
empty-file = 中身が空です
game-of-go = 五目並べではなく、囲碁の棋譜です
too-large = { $megabytes } MBを超えています
too-many-moves = { $count }手を超えています
ends-early = 対局の途中で切れています
unexpected = 「{ $text }」は余分です
no-point = 「{ $text }」は盤上の点ではありません
no-size = 「{ $text }」は5路から22路の正方形の盤ではありません
other-game = 「{ $text }」は別のゲームを指しています
move-off-board = { $game ->
    [1] { $number }手目
   *[other] 第{ $game }局の{ $number }手目
}（{ $point }）は盤の外なので、その前までを読みました。
move-on-stone = { $game ->
    [1] { $number }手目
   *[other] 第{ $game }局の{ $number }手目
}（{ $point }）は石の上なので、その前までを読みました。
more-lines-cut = 同じように止まる変化がほかに{ $count }個あります。
unread = 手順は{ $place }で止まり、その先は読んでいません。
truncated = ファイルが途中で切れていて、足りない手があります。
taken-as-title = { $number }行目には座標がありますが、題名として読みました。
garbled = 読めない文字があります。棋譜の詳細で別の文字コードを選べます。
skipped = { $place }の「{ $text }」は余分なので飛ばしました。
no-semicolon = { $place }の対局は「(;」で始まるはずです。
unknown-rule = ルール「{ $text }」は不明なので、自由ルールとして読みました。
taken-as-openings = 各行を{ $count }個の序盤として読みました。一局なら一行に書いてください。
games-skipped = 手順を読めない対局を{ $count }局飛ばしました。
files-skipped = 読めないファイルを{ $count }個飛ばしました。
files-read-in-part = 誤りがあり、一部しか読めなかったかもしれないファイルが{ $count }個あります。

## What a move does. Each of these follows a point's name

move-does = { $point }は{ $phrase }です。
this-turn = この手番
merit-five = 五連を作る手
merit-straight-four = 達四を作る手
merit-double-four = 四四を作る手
merit-foul-trap = 黒を禁手に追い込む四
merit-four-three = 四三を作る手
merit-double-three = 三三を作る手
merit-vcf = 四追い勝ちの初手
merit-vct = 追い詰めの初手
merit-blocks-four = 四を止める手
merit-blocks-one-end = 達四の片側だけを止める手
merit-blocks-three = 活三を止める手
merit-stops-win = 四追いを防ぐ手
merit-four = 四を作る手
merit-three = 活三を作る手
merit-two = 連を作る手
merit-quiet = 静かな手
fault-leaves-three = 活三{ $stones }を止めない手
fault-leaves-four = 四{ $stones }を止めない手
fault-allows = { $point }（{ $merit }）を許す手
fault-misses = { $point }（{ $merit }）を逃す手
fault-costs = { $color }の勝率を{ $from }から{ $to }に下げる手
fault-double-three = 三三の禁手
fault-double-four = 四四の禁手
fault-overline = 長連の禁手
remark-cannot-block = 唯一の止め場所{ $point }が{ $foul }で、四を止められない局面の手
remark-pass = パス
remark-after-the-end = 終局後の手

## The coach

coach = コーチ
review = 検討
view = 表示
hint = ヒント
seeking-hint = 良い手を探しています…
hint-lost = 最善を尽くされると{ $color }の負けです。
hint-likely-lost = { $color }の負けはほぼ確実です。
hint-cannot-block = 黒の負けです。四の唯一の止め場所{ $point }は{ $foul }です。
losing-move = { $point }は敗着です。{ $phrase }です。
take-back = 待った
wins-by-force = { $color }には{ $point }からの必勝手順があります。
wins-whatever = どう応じても{ $color }の必勝です。
chances-are = { $color }の勝率は{ $percent }です。
winning-chances = 勝率
reviewing = 検討中… { $percent }
reviewing-text = この手はまだ評価していません。
nothing-to-review = 検討する手がまだありません。対局するか、棋譜集から開いてください。
too-long-to-review = 本譜が長すぎて検討できません。
step-to-review = 一手ずつ進めるか、グラフをクリックしてください。
off-the-main-line = 実戦にない手です
off-the-main-line-text = 評価するのは実戦の手だけです。ここでの最善手は「解析」で見られます。
heading-lost = { $number }手目 { $point }が敗着
heading-turning-point = { $number }手目 { $point }が分かれ目
heading-best = { $number }手目 { $point }は最善手
heading-good = { $number }手目 { $point }は好手
heading-no-defence = { $number }手目 { $point }は手遅れ
heading-in-doubt = { $number }手目 { $point }はすでに劣勢
heading-inaccuracy = { $number }手目 { $point }は緩手
heading-mistake = { $number }手目 { $point }は疑問手
heading-blunder = { $number }手目 { $point }は悪手
heading-missed-win = { $number }手目 { $point }は勝ち逃し
turning-point-is = 分かれ目は{ $number }手目です。
slid-away = 敗着と言える一手はなく、{ $color }は少しずつ形勢を損ねました。
to-turning-point = 分かれ目へ
show-win = 勝ち筋を見る
hide-win = 勝ち筋を隠す
retry = 打ち直す
back-to-review = 戻る
better-moves = { $color }のより良い手
best-moves-were = { $color }の有力だった手
analyse = 解析
analysis = 局面の解析
fewer-lines = 候補を減らす
more-lines = 候補を増やす
depth-and-speed = 深さ { $depth } · 毎秒 { $speed } 局面
win-in = { $count } 手で勝ち
loss-in = { $count } 手で負け
wins-in = { $color }が { $count } 手で勝ちます。
exclude = 除外
click-to-exclude = 除外する点をクリックします。
excluded-points = 除外：{ $points }
all-excluded = 解析できる手がありません。
analysis-failed = 解析に失敗しました。
vcf = VCF
vct = VCT
vcf-title = 四追い勝ち
vct-title = 追い詰め
no-vcf = { $color }に四追い勝ちはありません。
no-vct = { $color }に追い詰めはありません。
solver-gave-up = 勝ちは見つからず、ないとも言い切れません。
defences = 防ぎ
defences-title = 狙いに対する防ぎ
no-threat = { $color }に必勝の狙いはありません。
threatens-win-in = { $color }は { $count } 手での勝ちを狙っています。
defences-holding = 防げる手：{ $moves }。
defences-open = 確認中の手：{ $moves }。
no-defence-holds = どの手も負けです。
game-is-over = 対局は終わりました。
label-open-three = 活三
label-four = 四
label-open-four = 達四
label-threat = 狙い
label-better = ここが正着
label-try-here = ここに打とう
row-good = 好手
row-inaccuracy = 緩手
row-mistake = 疑問手
row-blunder = 悪手
row-missed-win = 勝ち逃し
row-too-late = 敗勢の後
row-ungraded = 評価なし
teach-own-four = 四ができています。あと一つで五連になって勝ちです。
teach-own-three = 活三ができています。両端の空いた四にすれば、もう止められません。
teach-three = { $color }に活三があります。四を打てないなら、すぐに止めましょう。
teach-four = { $color }に四があります。止めないと次に五連になります。
teach-open-four = { $color }は達四です。片側しか止められないので、「待った」をしてみましょう。
teach-calm = 狙いは盤上に示します。緑はあなた、紫は相手の狙いです。
tip-1 = どの方向にも伸ばせる中央の近くから打ちましょう。
tip-2 = 両端の空いた三は、すぐに止めなければなりません。
tip-3 = 自分の二つの列が交わる点を探しましょう。一手で二つの狙いを作れます。
tip-4 = 打つ前に、相手の狙いを考えましょう。
tip-5 = 四には必ず応じてもらえます。役に立つときまで取っておきましょう。
welcome = 初めてですか？
welcome-text = 五つ並べると勝ちです。盤をクリックして始めるか、短いレッスンで学びましょう。
start-lessons = レッスンを始める
count-good = { $all }手中、好手{ $count }
count-too-late = 敗勢の後{ $count }
count-ungraded = 評価なし{ $count }
count-inaccuracy = 緩手{ $count }
count-mistake = 疑問手{ $count }
count-blunder = 悪手{ $count }
count-missed-win = 勝ち逃し{ $count }

## Puzzles

section = 種類
lessons = 入門
rated = 練習
own-puzzles = 復習
choose = 選ぶ
again = 最初から
next = 次へ
previous-puzzle = 前の問題
next-puzzle = 次の問題
previous-page = 前のページ
next-page = 次のページ
cell-new = 第{ $number }問
cell-solved = 第{ $number }問、正解済み
cell-failed = 第{ $number }問、再挑戦
daily-puzzle = 今日の一問
you-play = あなたは{ $color }です
keep-playing = ここから打つ
puzzle-number = 第{ $number }問（全{ $count }問）
difficulty = 難度{ $rating }
puzzle-kind = 種類
kind-quick-win = 短手数
kind-vcf = 四追い
kind-vct = 追い詰め
kind-foul-trap = 禁手ねらい
kind-defence = 防ぎ
puzzle-difficulty = 難しさ
difficulty-easy = 易しい
difficulty-medium = 普通
difficulty-hard = 難しい
your-rating = 問題レート
solved-count = { $count }問中{ $solved }問正解
no-own-puzzles = まだありません
no-own-puzzles-text = 自分の対局を検討すると、逃した勝ちや敗着がここで問題になります。
task-win = { $color }先で勝つには？
task-hold = { $color }先で防ぐには？
task-improve = { $color }のより良い手は？
task-win-text = 五連まで打ってください。勝ちを保つ手ならどれでも正解です。
task-hold-text = 攻めを止める一手を見つけてください。正解は一つとは限りません。
hint-idea = { $merit }を探しましょう。
hint-stones = 印の付いた石を見てください。
drill-goes-on = 正解です。相手は{ $point }に応じます。続けてください。
drill-put-off = その四は時間稼ぎです。{ $point }で止められ、問題は残ったままです。
drill-wrong = { $point }ではうまくいきません。
drill-holds = うまく防ぎました
drill-solved = 正解
answer-spoils-win = { $point }に応じられると、確かな勝ちは見つかりません。
answer-is = 相手は{ $point }に応じます。
no-five = その手では五連になりません。
theme-five = 五連
theme-stop-four = 四を止める
theme-straight-four = 達四
theme-stop-three = 活三を止める
theme-fork = 両狙い
theme-vcf = 四追い（VCF）
theme-vct = 追い詰め（VCT）
theme-defence = 防ぎ
theme-foul-trap = 禁手狙い

## Lessons

lesson-1-title = 五つ並べる
lesson-1-text = 空いている交点に交互に石を打ち、五つ並べると勝ちです。あなたは黒で、もう四つあります。五つ目を打ちましょう。
lesson-1-moral = これがこのゲームの目標です。
lesson-2-title = 斜めとすき間
lesson-2-text = 縦、横、斜めのどれでもよく、最後の石ですき間を埋めてもかまいません。黒の五連を見つけましょう。
lesson-2-moral = あと一つで五連になる形を「四」と呼びます。
lesson-3-title = 四を止める
lesson-3-text = 白に四があり、次に五連になります。すぐに止めましょう。
lesson-3-moral = 四を打たれたら、止めるしかありません。
lesson-4-title = 達四
lesson-4-text = 両端の空いた四（達四）は止められません。達四を作り、続けて五連にしましょう。
lesson-4-moral = 白は片側しか止められませんでした。
lesson-5-title = 活三を止める
lesson-5-text = 白に活三があり、あと一つで達四になります。間に合ううちに止めましょう。
lesson-5-moral = 四を打てないなら、活三は必ず止めます。
lesson-6-title = 三三
lesson-6-text = 一つの狙いは止められても、二つ同時なら勝てます。活三を二つ作る点を見つけ、五連まで打ちましょう。
lesson-6-moral = 自分の二つの列が交わる点を探しましょう。
lesson-7-title = 四三
lesson-7-text = 一手で四と活三を作ります。白は四を止めるしかなく、活三が達四になります。
lesson-7-moral = 多くの対局は四三で決まります。
lesson-8-title = 先を読む
lesson-8-text = 白には四も活三もありませんが、次に四三を作れます。先に防ぎましょう。
lesson-8-moral = 打つ前に、相手の狙いを考えましょう。
lesson-9-title = 四追い
lesson-9-text = 白に活三がありますが、黒が四を打ち続ける間は使えません。四の連続で勝ちましょう。
lesson-9-moral = これを四追い（VCF）と呼びます。
lesson-10-title = 連珠の禁手
lesson-10-text = 連珠では、黒の三三、四四、長連は禁手です。×をクリックすると理由が出ます。四三は打てます。四三で勝ちましょう。
lesson-10-moral = 禁手は、先手の有利を打ち消すためのものです。
lesson-11-title = 禁手狙い
lesson-11-text = 今度は禁手のない白です。黒が禁点でしか止められない四を作りましょう。
lesson-11-moral = 次は練習問題に進みましょう。

## The 26 openings

direct-opening = 直接{ $number }号：{ $number ->
    [1] 寒星
    [2] 渓月
    [3] 疎星
    [4] 花月
    [5] 残月
    [6] 雨月
    [7] 金星
    [8] 松月
    [9] 丘月
    [10] 新月
    [11] 瑞星
    [12] 山月
   *[13] 遊星
}
indirect-opening = 間接{ $number }号：{ $number ->
    [1] 長星
    [2] 峡月
    [3] 恒星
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

opening = 開局規定
opening-free = 自由
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap1 = 一手交替
opening-swap2 = Swap2
opening-rif = 二題打ち
opening-yamaguchi = 山口
opening-soosyrv8 = Soosyrv-8
opening-taraguchi10 = Taraguchi-10
procedure-free = どこに打ってもかまいません。黒が有利なので、ほかの規定はそれを補います。
procedure-pro = 1手目は天元に、3手目は中央の5×5の外に打ちます。
procedure-long-pro = 1手目は天元に、3手目は中央の7×7の外に打ちます。
procedure-swap1 = 一方が1手目を置き、もう一方が黒白を選びます。
procedure-swap2 = 一方が三子を置きます。もう一方は黒白を選ぶか、二子を足して相手に選ばせます。
procedure-rif = RIFの規定です。一方が珠型を置き、もう一方が黒白を選びます。黒は5手目を二か所示し、白が一つを残します。
procedure-yamaguchi = RIFと同じですが、最初の三つを置いた人が5手目の候補の数（1から8）も指定します。
procedure-soosyrv8 = 二題打ちと同様ですが、白は4手目で題数（1から8）を指定し、相手はもう一度黒白を選べます。
procedure-taraguchi10 = 五子を順に広がる範囲に打ち、毎手交替できます。4手目の後、黒は代わりに5手目を十か所示せます。

## Who decides what in an opening

seat-you = あなた
seat-ai = AI
seat-first = 対局者1
seat-second = 対局者2
seat-you-within = あなた
seat-ai-within = AI
seat-first-within = 対局者1
seat-second-within = 対局者2
seat-wins = { $who }の勝ち
black-stone = 黒
white-stone = 白
duty-three-stones = { $who }が黒、白、黒の三子を置きます（{ $number }/3）。
duty-two-stones = { $who }が白、黒の二子を足します（{ $number }/2）。
duty-stone = { $who }が{ $stone }石を好きな点に置きます。
duty-centre = { $who }が{ $stone }石を天元に置きます。
duty-within = { $who }が{ $stone }石を中央の{ $number }×{ $number }の中に置きます。
duty-outside = { $who }が{ $stone }石を中央の{ $number }×{ $number }の外に置きます。
duty-choose = { $who }が黒白を選びます。
duty-choose-or-add = { $who }が黒白を選ぶか、二子を足して{ $other }に選ばせます。
duty-choose-or-offer = { $who }が黒白を選ぶか、黒のまま5手目を十か所示します。
duty-count = { $who }が5手目の題数を指定します。
duty-offer = { $who }が5手目の候補を示し（{ $number }/{ $count }）、{ $other }が一つを残します。
duty-confirm = 候補を確定するか、クリックして取り消してください。
confirm-offers = 候補を確定
duty-keep = { $who }が文字付きの候補から黒の5手目を一つ残します。
tip-even = 後で{ $other }がどちらも選べるので、互角の形を目指しましょう。
tip-offers-next = 続いて黒が5手目の候補を示します。
tip-pro = 公平にするため、黒の二子目は天元から離して打ちます。
tip-choose = 石はそのままで、次は{ $color }の番です。
tip-count = 題数が多いほど黒は苦しくなりますが、{ $other }は白を選べます。
tip-lone-offer = 一題なので、その手がそのまま5手目になります。
tip-offer = 互いに対称な点は示せません。
tip-keep = 黒に最も不利な点を選びましょう。ほかは消えます。
add-two = 二子追加
take-black = 黒
take-white = 白
offer-ten = 十題
deed-took = { $who }は{ $what }を選びました。
deed-took-and-left = { $who }は{ $what }を選び、{ $other }は{ $left }になりました。
deed-two-stones = { $who }は二子を足すことにしました。
deed-ten-offers = { $who }は十題打ちを選びました。
deed-count = { $who }は{ $what }題を指定しました。
deed-offered = { $who }は{ $what }を示しました。
deed-kept = { $who }は{ $what }を残しました。
must-be-centre = { $point }には打てません。1手目は天元です。
must-be-within = { $point }には打てません。この手は中央の{ $what }×{ $what }の中に打ちます。
must-be-outside = { $point }には打てません。この手は中央の{ $what }×{ $what }の外に打ちます。
enough-offers = { $point }を示すには、先に別の候補をクリックして取り消します。
symmetric-offer = { $point }は候補{ $what }と対称なので、同じ手になります。
not-offered = { $point }は候補にありません。文字付きの点から選んでください。
choose-first = 先にボタンで答えてください。
point-offer = { $point }、候補{ $letter }
suggestion = コーチのおすすめ：{ $what }。
remark-in-opening = 開局規定による、評価しない手
heading-opening = { $number }手目 { $point }は開局の手
heading-choice = { $number }. { $point } での選択
heading-lost-in-opening = { $number }. { $point } での選択が分かれ目でした
choice-is-early = この後も色を選べるので、まだ何も決まりません。
choice-is-sound = 妥当な選択です。
choice-is-faulty = ほかの選択のほうが有利でした。
offer-values = 各候補での黒の勝率：{ $what }。
better-offer = 最も弱い候補より良い点：{ $what }。
white-kept = 白は{ $point }を残しました。
better-to-keep = { $point }のほうが黒に不利でした。
loss-opening = 交替と候補は含みません。

## Presets

preset-casual = 気軽に
preset-championship = 大会
preset-renju = 連珠
terms = ルールと時間
preset = 定番のルール
go-back = 戻る
seat = 最初に石を置く人
seat-opens = あなた
seat-answers = AI

## Clocks and draws

clock = 時計
time = 持ち時間
other-time = ほかの時間
other-time-help = 15+10 や 45/手 と入力します。最長10時間です。
no-clock = なし
untimed = 時間無制限
sudden-death = 切れ負け
increment = 加算
per-move = 秒読み
gist-sudden-death = 一局全体の時間
gist-increment = 分 + 一手ごとの秒
gist-per-move = 一手ごとの時間
minutes = { $count }分
seconds = { $count }秒
seconds-a-move = 一手{ $count }秒
pause = 一時停止
paused = 中断中
paused-text = 対局は中断中です。
key-pause = 時計を止める、再開する
low-on-time = 残りわずか
offer-draw = 引分
agreed = 両者の合意
both-passed = 両者がパス
passed = { $color }はパスしました。
draw-title = 引き分けにしますか？
draw-text = { $who }が引き分けを提案しています。{ $other }は受けるかどうか選んでください。
accept = 受ける
decline = 断る
draw-offered = AIが引き分けの提案を考えています…
draw-declined = AIは引き分けを断り、対局を続けます。

## The system's message box, when there is no window
failure-graphics-windows = このパソコンのグラフィックスドライバーでは描画できません。Windows Updateかメーカーのサイトから最新のドライバーを入れて、もう一度起動してください。
failure-graphics-macos = このMacでは描画できません。Macを再起動し、直らなければmacOSを更新してください。
failure-graphics-linux = 使えるグラフィックスドライバーがありません。VulkanかOpenGL用のMesaドライバーを入れて、もう一度起動してください。
failure-libraries = 必要なシステムライブラリがありません。下記のものを入れて、もう一度起動してください。
failure-file = このファイルは開けません。棋譜であることと、読み取りの権限があることを確認してください。
failure-saving = いつものフォルダーに保存できなかったものがあります。
failure-other = Wuziが停止しました。もう一度起動し、繰り返す場合はパソコンを再起動してください。
failure-details = 詳細：{ $details }
failure-log = ログの場所：{ $path }

## The menu bar of a Mac
menu-about = Wuziについて
menu-services = サービス
menu-hide = Wuziを非表示
menu-hide-others = ほかを非表示
menu-show-all = すべてを表示
menu-edit = 編集
menu-window = ウインドウ
menu-minimise = しまう
menu-zoom = 拡大/縮小
menu-full-screen = フルスクリーン
menu-help = ヘルプ
