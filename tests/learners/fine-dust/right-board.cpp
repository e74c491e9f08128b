#include <iostream>
#include <cstring>
using namespace std;

int R, C, T;
int arr[51][51];
int plusDust[51][51];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};
int up_r = -1, down_r;

void spread() {
    memset(plusDust, 0, sizeof(plusDust));
    for (int i = 0; i < R; i++) {
        for (int j = 0; j < C; j++) {
            if (arr[i][j] <= 0) continue;
            int amount = arr[i][j] / 5;
            for (int k = 0; k < 4; k++) {
                int nx = i + dx[k];
                int ny = j + dy[k];
                if (nx < 0 || ny < 0 || nx >= R || ny >= C) continue;
                if (arr[nx][ny] == -1) continue;
                plusDust[nx][ny] += amount;
                plusDust[i][j] -= amount;
            }
        }
    }
    // 한꺼번에 더해준다
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++)
            arr[i][j] += plusDust[i][j];
}

void wind() {
    // 위쪽 반시계
    for (int i = up_r - 1; i > 0; i--) arr[i][0] = arr[i - 1][0];
    for (int j = 0; j < C - 1; j++) arr[0][j] = arr[0][j + 1];
    for (int i = 0; i < up_r; i++) arr[i][C - 1] = arr[i + 1][C - 1];
    for (int j = C - 1; j > 1; j--) arr[up_r][j] = arr[up_r][j - 1];
    arr[up_r][1] = 0;
    // 아래쪽 시계
    for (int i = down_r + 1; i < R - 1; i++) arr[i][0] = arr[i + 1][0];
    for (int j = 0; j < C - 1; j++) arr[R - 1][j] = arr[R - 1][j + 1];
    for (int i = R - 1; i > down_r; i--) arr[i][C - 1] = arr[i - 1][C - 1];
    for (int j = C - 1; j > 1; j--) arr[down_r][j] = arr[down_r][j - 1];
    arr[down_r][1] = 0;
}

int main() {
    cin >> R >> C >> T;
    for (int i = 0; i < R; i++) {
        for (int j = 0; j < C; j++) {
            cin >> arr[i][j];
            if (arr[i][j] == -1) {
                if (up_r == -1) up_r = i;
                else down_r = i;
            }
        }
    }
    // board: arr size=R,C spare=-1
    while (T--) {
        spread();
        // board: arr
        wind();
        // board: arr
    }
    int ans = 0;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++)
            if (arr[i][j] > 0) ans += arr[i][j];
    cout << ans << endl;
    return 0;
}
