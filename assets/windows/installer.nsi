; The installer for one user, which needs no administrator. scripts/build-windows defines VERSION,
; NUMBERS, PICTURES, FILES and OUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define FILE_TYPE "Wuzi.Record"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wuzi"
!define SHCNE_ASSOCCHANGED 0x08000000

Name "Wuzi"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Wuzi"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "Wuzi ${VERSION}"
; A file that a running Wuzi holds must not be skipped, or two versions would be mixed.
AllowSkipFiles off

!define MUI_ICON "${PICTURES}/wuzi.ico"
!define MUI_UNICON "${PICTURES}/wuzi.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}/side.bmp"
!define MUI_FINISHPAGE_RUN "$INSTDIR\wuzi.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language picks one of these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Russian

LangString RecordName ${LANG_ENGLISH} "Gomoku record"
LangString RecordName ${LANG_SIMPCHINESE} "五子棋棋谱"
LangString RecordName ${LANG_TRADCHINESE} "五子棋棋譜"
LangString RecordName ${LANG_JAPANESE} "五目並べの棋譜"
LangString RecordName ${LANG_RUSSIAN} "Запись партии гомоку"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 "FileDescription" "Wuzi installer"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "MIT licence"
VIAddVersionKey /LANG=0 "ProductName" "Wuzi"

; Lists Wuzi under "Open with".
!macro OfferFor EXTENSION
    WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${FILE_TYPE}" ""
!macroend

; Also makes a double click open Wuzi, unless another program has the extension.
!macro Claim EXTENSION
    !insertmacro OfferFor "${EXTENSION}"
    ReadRegStr $0 HKCR "${EXTENSION}" ""
    ${If} $0 == ""
        WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "${FILE_TYPE}"
    ${EndIf}
!macroend

!macro Release EXTENSION
    DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${FILE_TYPE}"
    ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\${EXTENSION}" ""
    ${EndIf}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

Section
    SetOutPath "$INSTDIR"
    File "${FILES}/wuzi.exe"
    File "${FILES}/wuzi.com"
    File "${FILES}/pbrain-wuzi.exe"
    File "${FILES}/Licence.txt"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Wuzi.lnk" "$INSTDIR\wuzi.exe"

    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(RecordName)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\wuzi.exe,0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\wuzi.exe" "%1"'
    !insertmacro Claim ".psq"
    !insertmacro Claim ".rif"
    ; Go and the compilers use these two as well.
    !insertmacro OfferFor ".sgf"
    !insertmacro OfferFor ".lib"
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Wuzi"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\wuzi.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

; It deletes only what was installed, by name. The player's games and settings stay.
Section Uninstall
    ; A running Wuzi holds its file. Everything then stays, so that the player can try again.
    ClearErrors
    Delete "$INSTDIR\wuzi.exe"
    ${If} ${Errors}
        Abort "$(^ErrorWriting)wuzi.exe"
    ${EndIf}

    Delete "$INSTDIR\wuzi.com"
    Delete "$INSTDIR\pbrain-wuzi.exe"
    Delete "$INSTDIR\Licence.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Wuzi.lnk"

    !insertmacro Release ".psq"
    !insertmacro Release ".rif"
    !insertmacro Release ".sgf"
    !insertmacro Release ".lib"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceFileTypes
SectionEnd
