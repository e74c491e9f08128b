# Unzips the package into a folder with Hangul and a space, and uses it as a learner would.
# It needs PowerShell 7, a JDK, Python, Node and MinGW, as GitHub's Windows runners have.
param([Parameter(Mandatory)] [string] $Zip)
$ErrorActionPreference = 'Stop'

$programs = Resolve-Path "$PSScriptRoot/../../problems/dice/programs"
$folder = New-Item -ItemType Directory (Join-Path ([IO.Path]::GetTempPath()) '내 풀이')
Expand-Archive $Zip $folder
$gridwalk = (Get-ChildItem $folder -Recurse -Filter gridwalk.exe).FullName
Set-Location $folder

function Expect([string] $Wanted, [string[]] $Arguments) {
  $output = & $gridwalk @Arguments | Out-String
  if (-not $output.Contains($Wanted)) { throw "gridwalk ${Arguments}: no '$Wanted' in: $output" }
}

Expect '7' 'solve', 'dragon', '--example'
foreach ($source in 'Main.java', 'main.py', 'main.js', 'main.cpp') {
  Copy-Item "$programs/$source" .
  Expect '"verdict":"AC"' 'check', 'dice', $source, '--json'
}

$right = Get-Content -Raw main.py
$right.Replace('n, m, x, y, k =', 'n, m, y, x, k =') | Set-Content '주사위 굴리기.py'
Expect 'start-swapped' 'check', '주사위 굴리기.py'
'while True: pass' | Set-Content spins.py
Expect '"verdict":"TLE"' 'check', 'dice', 'spins.py', '--json'

# The last check's code would otherwise be the script's.
exit 0
