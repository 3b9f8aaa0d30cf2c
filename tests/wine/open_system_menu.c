// Opens the system menu of the foremost window, and fails unless it then is open.

#include <windows.h>

int main(void) {
    HWND window = GetForegroundWindow();
    PostMessageW(window, WM_SYSCOMMAND, SC_KEYMENU, ' ');
    Sleep(1000);

    // This is the class of every open menu.
    return IsWindowVisible(FindWindowW(L"#32768", NULL)) ? 0 : 1;
}
