-- Edits a game of two files in Neovim, through `bomba lsp`. `.ci/check-neovim` runs it.

local folder = arg[1] .. "/Şükrü'nün oyunu"
vim.fn.mkdir(folder, "p")
vim.fn.writefile({ "// Twice as high.", "fn zıpla(y) { y * 2 }" }, folder .. "/kedi.rhai")
vim.fn.writefile({ 'import "kedi" as kedi;', "if true {", "print(kedi::zıpla(3));", "}", "let n = 1; n++; print(n);" }, folder .. "/oyun.rhai")

local function eventually(what, is_so)
  assert(vim.wait(20000, is_so, 20), what)
end

local function line(number, buffer)
  return vim.api.nvim_buf_get_lines(buffer or 0, number - 1, number, true)[1]
end

local function ask(method)
  local params = vim.lsp.util.make_position_params(0, "utf-16")
  local _, answer = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 20000)))
  return answer.result
end

vim.cmd.edit(vim.fn.fnameescape(folder .. "/oyun.rhai"))
local game = vim.api.nvim_get_current_buf()
eventually("the slip is found", function() return #vim.diagnostic.get(0) == 1 end)

vim.api.nvim_win_set_cursor(0, { 5, 0 })
vim.lsp.buf.code_action({ apply = true })
eventually("it is mended", function() return line(5) == "let n = 1; n += 1; print(n);" and #vim.diagnostic.get(0) == 0 end)

vim.lsp.buf.format({ timeout_ms = 20000 })
assert(line(3) == "    print(kedi::zıpla(3));", "the text is indented")

vim.api.nvim_win_set_cursor(0, { 3, 16 })
assert(ask("hover").contents.value:find("Twice as high"), "the function is explained")
assert(ask("completion")[1].label == "zıpla", "the import's function is offered")

vim.lsp.buf.definition()
eventually("the definition opens", function() return line(2) == "fn zıpla(y) { y * 2 }" end)
eventually("it has the server too", function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
vim.lsp.buf.rename("sıçra")
eventually("both files are renamed", function()
  return line(2) == "fn sıçra(y) { y * 2 }" and line(3, game) == "    print(kedi::sıçra(3));"
end)
print("Neovim has checked, mended, indented, explained, completed, followed and renamed.\n")
