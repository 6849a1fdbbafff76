# shellcheck shell=bash
# ws64 itself says what a word may become.
_ws64() {
    local line
    COMPREPLY=()
    while IFS= read -r line; do
        case $line in
        '<file>') compopt -o default ;;
        '<folder>') compopt -o dirnames ;;
        *) COMPREPLY+=("${line%%$'\t'*}") ;;
        esac
    done < <("${1/#\~/$HOME}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -F _ws64 ws64
