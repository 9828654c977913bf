<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazesmith">
    <comment>Mazesmith document</comment>
    <comment xml:lang="zh_CN">Mazesmith 文档</comment>
    <sub-class-of type="application/json"/>
    <icon name="mazesmith"/>
    <glob pattern="*.maze"/>
  </mime-type>
</mime-info>
