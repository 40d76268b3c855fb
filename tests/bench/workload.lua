-- Counts and sorts the words of each part of a file.
local text = io.open(arg[1]):read("a")
for start = 1, #text, 20000 do
    local counts, words = {}, {}
    for word in text:sub(start, start + 19999):gmatch("%w+") do
        counts[word] = (counts[word] or 0) + 1
        words[#words + 1] = word
    end
    table.sort(words)
end
