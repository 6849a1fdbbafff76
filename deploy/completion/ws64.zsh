#compdef ws64
# ws64 itself says what a word may become.
local line
local -a offers
for line in ${(f)"$(${~words[1]} --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"}; do
    case $line in
    '<file>') _files ;;
    '<folder>') _files -/ ;;
    *) offers+=("${${line%$'\t'}/$'\t'/:}") ;;
    esac
done
_describe ws64 offers
(( compstate[nmatches] ))
