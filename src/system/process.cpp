#include "system/process.hpp"

#include <atomic>
#include <csignal>
#include <fstream>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <sys/resource.h>
#include <unistd.h>

namespace ws {
namespace {

std::atomic<OutsideSignal> last_signal = OutsideSignal::none;

}  // namespace

int process_id() {
    return getpid();
}

Wide resident_bytes() {
    Wide all_pages = 0;
    Wide resident_pages = 0;
    std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
    return resident_pages * sysconf(_SC_PAGESIZE);
}

std::vector<std::string> own_addresses() {
    std::vector<std::string> addresses;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return addresses;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET)
            addresses.emplace_back(inet_ntoa(reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr));
    }
    freeifaddrs(first);
    return addresses;
}

bool has_gpu() {
    return access("/dev/dri/renderD128", F_OK) == 0;
}

void allow_many_connections() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

void survive_failed_writes() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void catch_signals() {
    std::signal(SIGTTIN, SIG_IGN);  // In a shell's background it has no console, and is not stopped for that.
    const auto note = [](int number) {
        last_signal = number == SIGUSR1 ? OutsideSignal::drain : OutsideSignal::stop;
    };
    for (const int number : {SIGINT, SIGTERM, SIGUSR1}) std::signal(number, note);
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) std::signal(SIGHUP, note);  // Unless it is under nohup.
}

OutsideSignal take_signal() {
    return last_signal.exchange(OutsideSignal::none);
}

}  // namespace ws
