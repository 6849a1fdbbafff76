# ws64 itself says what a word may become.
function __ws64_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    for line in ($words[1] --complete $words[2..] "$typed" 2>/dev/null)
        switch $line
            case '<file>'
                __fish_complete_path "$typed"
            case '<folder>'
                __fish_complete_directories "$typed"
            case '*'
                echo $line
        end
    end
end
complete -c ws64 -f -a '(__ws64_complete)'
