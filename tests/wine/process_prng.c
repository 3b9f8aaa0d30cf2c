// Stands in for bcryptprimitives.dll, which Rust's programs import. Windows 10 has it, and Debian's
// Wine 8 does not. It goes into the test's own Wine folder, and into no package.

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) {
    return RtlGenRandom(bytes, (ULONG)length);
}
