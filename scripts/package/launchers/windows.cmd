@echo off
rem Starts Incarnum. It takes the options that --help lists.
title Incarnum
rem Windows lets a file be opened from inside a zip, and unpacks only that file.
if not exist "%~dp0app\node.exe" goto unzip

"%~dp0app\node.exe" "%~dp0app\cli\main.js" %*
if "%errorlevel%"=="0" exit /b 0
goto failed

:unzip
echo Incarnum cannot find its "app" folder. Right-click the zip, choose Extract All, and open Incarnum in the new folder.

:failed
echo.
echo Incarnum is not running, for the reason above.
pause
exit /b 1
