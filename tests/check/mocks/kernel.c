/* Runs a command as on a lesser kernel: kernel WORD... -- COMMAND...

   landlock=N     Landlock has version N, or with 0 is absent
   no-namespaces  unshare is refused
   no-readers     a terminal doesn't show that it is being read, as on macOS and gVisor
   nobody         the command runs as that user, which only root can ask for */
#define _GNU_SOURCE
#include <errno.h>
#include <grp.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534, CREATE_RULESET = 444, ASKS_VERSION = 1, ANY = -1, FAILED = 125, POLL_MS = 20 };

/* Ends the wrapper if `result` shows that a step has failed, and otherwise gives it back. */
static long must(long result)
{
    if (result < 0) {
        perror("kernel");
        exit(FAILED);
    }
    return result;
}

/* Meets `call` with `action` whenever its third argument is `third`, which may be ANY. */
static long filter(unsigned int call, int third, unsigned int action)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[2])),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (unsigned int)third, 0, third != ANY),
        BPF_STMT(BPF_RET | BPF_K, action),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog program = {sizeof steps / sizeof *steps, steps};
    const unsigned long flags = action == SECCOMP_RET_USER_NOTIF ? SECCOMP_FILTER_FLAG_NEW_LISTENER : 0;

    must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
    return must(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program));
}

/* Runs `command`, and answers each of its questions about Landlock with `version`. Gives its status. */
static int supervise(char **command, int version)
{
    struct pollfd listener = {(int)filter(CREATE_RULESET, ASKS_VERSION, SECCOMP_RET_USER_NOTIF), POLLIN, 0};
    const pid_t child = (pid_t)must(fork());
    int status = 0;

    if (child == 0) {
        must(execvp(command[0], command));
    }
    while (waitpid(child, &status, WNOHANG) == 0) {
        struct seccomp_notif question = {0};

        if (poll(&listener, 1, POLL_MS) > 0 && ioctl(listener.fd, SECCOMP_IOCTL_NOTIF_RECV, &question) == 0) {
            struct seccomp_notif_resp answer = {question.id, version, 0, 0};

            ioctl(listener.fd, SECCOMP_IOCTL_NOTIF_SEND, &answer);
        }
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : FAILED;
}

/* Applies each word, and runs the command. */
int main(int count, char **words)
{
    int place, version = ANY;

    for (place = 1; place < count && strcmp(words[place], "--") != 0; place++) {
        if (strcmp(words[place], "nobody") == 0) {
            must(setgroups(0, NULL) | setgid(NOBODY) | setuid(NOBODY));
        } else if (strcmp(words[place], "no-namespaces") == 0) {
            filter(SYS_unshare, ANY, SECCOMP_RET_ERRNO | EPERM);
        } else if (strcmp(words[place], "no-readers") == 0) {
            filter(SYS_read, 0, SECCOMP_RET_ERRNO);
        } else if (sscanf(words[place], "landlock=%d", &version) != 1) {
            return FAILED;
        }
    }
    if (version > 0) {
        return supervise(&words[place + 1], version);
    } else if (version == 0) {
        filter(CREATE_RULESET, ANY, SECCOMP_RET_ERRNO | ENOSYS);
    }
    return (int)must(execvp(words[place + 1], &words[place + 1]));
}
