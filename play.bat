@echo off
rem For a double click on Windows. Set-up shows in the console, which then closes.
setlocal
set "root=%~dp0"
set "venv=%root%.venv"
rem Opened inside a ZIP, Windows unpacks this file alone.
set "problem=The rest of the game is not beside play.bat. If it is in a ZIP file, right-click that, choose Extract All, and start play.bat in the new folder."
if not exist "%root%requirements.txt" goto fail
if not exist "%venv%\Scripts\python.exe" goto find
rem An upgrade of Python can leave an environment that has lost its packages.
set "check=import filecmp, importlib.util as it, sys; sys.exit(not (it.find_spec('pygame_gui') and filecmp.cmp(*sys.argv[1:])))"
"%venv%\Scripts\python.exe" -c "%check%" "%root%requirements.txt" "%venv%\requirements.txt.installed" >nul 2>&1
if %errorlevel% equ 0 goto play

:find
set "check=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
%python% -c "%check%" >nul 2>&1
if %errorlevel% equ 0 goto install
set "python=python"
set "problem=Python 3.11 or newer is needed; get it from python.org."
%python% -c "%check%" >nul 2>&1
if %errorlevel% neq 0 goto fail

:install
echo fourfold: installing requirements.txt; this happens once 1>&2
set "problem=Cannot make a Python environment in this folder. Is it writable?"
%python% -m venv "%venv%"
if %errorlevel% neq 0 goto fail
set "problem=Cannot install the packages. The first start needs the internet."
"%venv%\Scripts\python.exe" -m pip install --quiet --disable-pip-version-check -r "%root%requirements.txt" 1>&2
if %errorlevel% neq 0 goto fail
copy /y "%root%requirements.txt" "%venv%\requirements.txt.installed" >nul

:play
if "%~1"=="" goto window
set "speaks="
for %%a in (%*) do if "%%~a"=="--speak" set "speaks=yes"
if not defined speaks goto console
rem With the package in place pip asks no server.
set "problem=Cannot install the package for speech. That needs the internet once."
"%venv%\Scripts\python.exe" -m pip install --quiet --disable-pip-version-check -r "%root%tools\release\requirements-speech.txt" 1>&2
if %errorlevel% neq 0 goto fail

:console
"%venv%\Scripts\python.exe" "%root%main.py" %*
exit /b %errorlevel%

:window
start "" "%venv%\Scripts\pythonw.exe" "%root%main.py"
exit /b 0

:fail
echo fourfold: %problem% 1>&2
powershell -NoProfile -Command "Add-Type -AssemblyName PresentationFramework; [void][Windows.MessageBox]::Show($env:problem, 'Fourfold')"
exit /b 1
