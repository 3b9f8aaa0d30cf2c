<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.wuzi.Wuzi</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <name>Wuzi</name>
  <name xml:lang="zh_CN">五子棋</name>
  <name xml:lang="zh_TW">五子棋</name>
  <summary>Five in a row, against the AI or a friend</summary>
  <summary xml:lang="ja">AIや友だちと五目並べ・連珠を楽しむ</summary>
  <summary xml:lang="ru">Пять в ряд против компьютера или друга</summary>
  <summary xml:lang="zh_CN">与电脑或朋友下五子棋</summary>
  <summary xml:lang="zh_TW">與電腦或朋友下五子棋</summary>
  <description>
    <p>
      Wuzi is a program for Gomoku and renju. You can play the AI at eight levels, or a friend at the
      same screen. When you lose, a coach shows you the move that lost the game.
    </p>
    <p>
      It has lessons, puzzles, clocks and the opening rules of tournaments, and it opens SGF,
      Piskvork, RenLib and RenjuNet records.
    </p>
  </description>
  <launchable type="desktop-id">wuzi.desktop</launchable>
  <provides>
    <binary>wuzi</binary>
    <binary>pbrain-wuzi</binary>
    <mediatype>application/x-gomoku-sgf</mediatype>
    <mediatype>application/x-piskvork-game</mediatype>
    <mediatype>application/x-renlib-library</mediatype>
    <mediatype>application/x-renjunet-database</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
