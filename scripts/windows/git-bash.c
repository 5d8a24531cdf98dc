// Stands in for Git Bash without ConPTY: runs a command on pipes that are named as a terminal's.
// Usage: git-bash INPUT COMMAND

#include <stdio.h>
#include <string.h>
#include <windows.h>

// Returns our end of a new pipe, and puts the command's end into `theirs`.
static HANDLE open_pipe(const char *name, HANDLE *theirs) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE ours = CreateNamedPipeA(name, PIPE_ACCESS_DUPLEX, 0, 1, 4096, 4096, 0, NULL);
    *theirs = CreateFileA(name, GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, NULL);
    return ours;
}

int main(int count, char **arguments) {
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    HANDLE keys = open_pipe("\\\\.\\pipe\\msys-0123456789abcdef-pty0-from-master", &start.hStdInput);
    HANDLE screen = open_pipe("\\\\.\\pipe\\msys-0123456789abcdef-pty0-to-master", &start.hStdOutput);
    start.hStdError = start.hStdOutput;
    PROCESS_INFORMATION process;
    if (count != 3 || !CreateProcessA(NULL, arguments[2], NULL, NULL, TRUE, 0, NULL, NULL, &start, &process)) return 1;
    CloseHandle(start.hStdOutput);

    char text[4096];
    DWORD length;
    WriteFile(keys, arguments[1], strlen(arguments[1]), &length, NULL);
    while (ReadFile(screen, text, sizeof text, &length, NULL)) fwrite(text, 1, length, stdout);
    return 0;
}
