/* Wine 8 lacks this library of Windows 10, which the Rust inside resvg-py and watchfiles imports.
   It goes into the wine prefix only, never into the build. */
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length)
{
    return SystemFunction036(buffer, (ULONG)length);
}
