<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gomoku-sgf">
    <comment>Gomoku game (SGF)</comment>
    <comment xml:lang="zh_CN">五子棋棋谱 (SGF)</comment>
    <comment xml:lang="zh_TW">五子棋棋譜 (SGF)</comment>
    <comment xml:lang="ja">五目並べの棋譜 (SGF)</comment>
    <comment xml:lang="ru">Партия гомоку (SGF)</comment>
    <icon name="wuzi"/>
    <sub-class-of type="text/plain"/>
    <!-- Go has the same extension. A file is ours only if it names game number 4. -->
    <glob pattern="*.sgf"/>
    <magic priority="60">
      <match type="string" offset="0:8" value="(;">
        <match type="string" offset="0:256" value="GM[4]"/>
      </match>
    </magic>
  </mime-type>
  <!-- Without this, a file of Go that starts in an unusual way could fall to the type above. -->
  <mime-type type="application/x-go-sgf">
    <magic priority="40">
      <match type="string" offset="0:8" value="(;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-piskvork-game">
    <comment>Piskvork game</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <comment xml:lang="zh_TW">Piskvork 棋譜</comment>
    <comment xml:lang="ja">Piskvorkの棋譜</comment>
    <comment xml:lang="ru">Партия Piskvork</comment>
    <icon name="wuzi"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
  </mime-type>
  <mime-type type="application/x-renlib-library">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <comment xml:lang="zh_TW">RenLib 棋譜庫</comment>
    <comment xml:lang="ja">RenLibのライブラリ</comment>
    <comment xml:lang="ru">Библиотека RenLib</comment>
    <icon name="wuzi"/>
    <!-- Many other kinds of file end in .lib, so only the content counts. -->
    <magic priority="80">
      <match type="string" offset="0" value="\xffRenLib\xff"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-renjunet-database">
    <comment>RenjuNet database</comment>
    <comment xml:lang="zh_CN">RenjuNet 对局库</comment>
    <comment xml:lang="zh_TW">RenjuNet 對局庫</comment>
    <comment xml:lang="ja">RenjuNetのデータベース</comment>
    <comment xml:lang="ru">База партий RenjuNet</comment>
    <icon name="wuzi"/>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.rif"/>
  </mime-type>
</mime-info>
