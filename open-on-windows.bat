@echo off
rem Double-click this file to open the workbench on Windows. It must stay in ASCII, which every console reads alike.
pushd "%~dp0"
if not exist run.py goto zipped

rem A Python for x64, which ARM Windows runs too. It answers 64, which the Store's stand-in for "python" does not.
set "check=import sys, sysconfig; sys.exit(64 * (sys.version_info >= (3, 11) and sysconfig.get_platform() == 'win-amd64'))"
set "python=py -3"
%ComSpec% /d /c %python% -c "%check%" <nul >nul 2>nul
if %errorlevel%==64 goto found
set "python=py -3-64"
%ComSpec% /d /c %python% -c "%check%" <nul >nul 2>nul
if %errorlevel%==64 goto found
set "python=python"
%ComSpec% /d /c %python% -c "%check%" <nul >nul 2>nul
if %errorlevel%==64 goto found

echo The workbench needs Python 3.11 or later. Get the "Windows installer (64-bit)" here, then open this file again:
echo Il faut Python 3.11 ou plus. Prenez le "Windows installer (64-bit)" sur cette page, puis rouvrez ce fichier :
echo     https://www.python.org/downloads/windows/
goto failed

:zipped
echo Extract the whole ZIP file first: right-click it, then "Extract All".
echo Il faut d'abord extraire tout le fichier ZIP : clic droit, puis "Extraire tout".
goto failed

:found
%ComSpec% /d /c %python% run.py lab %*
if %errorlevel%==0 exit /b 0

:failed
pause
exit /b 2
